// Pixels of three bytes, turned to gray.

#include "benchmark.h"

enum { N = 512 };

KERNEL void gray(uint8_t *to, const uint8_t *rgb, int n) {
  for (int i = 0; i < n; i++)
    to[i] = (77 * rgb[3 * i] + 150 * rgb[3 * i + 1] + 29 * rgb[3 * i + 2]) >> 8;
}

static uint8_t rgb[3 * N], out[N];

static void prepare(void) { fill_bytes(rgb, sizeof rgb, 0); }

static void run(void) { gray(out, rgb, at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x1b889791; }
