// Sums against a table whose index is a product.

#include "benchmark.h"

enum { N = 64, BINS = 16 };

KERNEL void dft(float *restrict to, const float *restrict x,
                const float *restrict wave, int bins) {
  for (int k = 0; k < bins; k++) {
    float sum = 0;
    for (int i = 0; i < N; i++)
      sum += x[i] * wave[(k * i) % N];
    to[k] = sum;
  }
}

static float x[N], wave[N], out[BINS];

static void prepare(void) {
  fill(x, N, 0);
  fill(wave, N, 10000);
}

static void run(void) { dft(out, x, wave, at_run_time(BINS)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x7960fa62; }
