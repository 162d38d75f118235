// A filter that keeps every third sample.

#include "../benchmark.h"

enum { N = 100, TAPS = 9 };

KERNEL void decimate(float *restrict y, const float *restrict x,
                     const float *restrict h, int n) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int k = 0; k < TAPS; k++)
      sum += h[k] * x[3 * i + k];
    y[i] = sum;
  }
}

static float x[3 * N + TAPS], h[TAPS], out[N];

static void prepare(void) {
  fill(x, 3 * N + TAPS, 0);
  fill(h, TAPS, 10000);
}

static void run(void) { decimate(out, x, h, at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xc1610c2c; }
