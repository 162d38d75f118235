// Linear interpolation of 16-bit samples, at a step in fixed point.

#include "../benchmark.h"

enum { N = 300 };

KERNEL void resample(int16_t *to, const int16_t *from, uint32_t step, int n) {
  uint32_t at = 0;
  for (int i = 0; i < n; i++, at += step) {
    int a = from[at >> 12], b = from[(at >> 12) + 1];
    to[i] = (int16_t)(a + ((b - a) * (int)(at & 4095) >> 12));
  }
}

static int16_t x[N], out[N];

static void prepare(void) { fill_bytes(x, sizeof x, 0); }

static void run(void) { resample(out, x, at_run_time(3763), at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x86256c04; }
