// An if in a loop of floats: negative values leak through, scaled.

#include "benchmark.h"

enum { N = 512 };

KERNEL void rectify(float *restrict y, const float *restrict x, int n) {
  for (int i = 0; i < n; i++) {
    if (x[i] > 0)
      y[i] += x[i];
    else
      y[i] -= 0.125f * x[i];
  }
}

static float x[N], y[N];

static void prepare(void) {
  fill(x, N, 0);
  fill(y, N, 10000);
}

static void run(void) { rectify(y, x, at_run_time(N)); }

static bool verify(void) { return checksum(y, sizeof y) == 0x78734c32; }
