// The histogram of some bytes.

#include "benchmark.h"

enum { N = 2000 };

KERNEL void count(int *bins, const uint8_t *data, int n) {
  for (int i = 0; i < n; i++)
    bins[data[i]]++;
}

static uint8_t data[N];
static int out[256];

static void prepare(void) { fill_bytes(data, sizeof data, 0); }

static void run(void) { count(out, data, at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xd87a76a9; }
