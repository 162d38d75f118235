// A 16 x 16 matrix times a vector.

#include "benchmark.h"

enum { N = 16 };

KERNEL void multiply(float *restrict y, const float *restrict a,
                     const float *restrict x) {
  for (int i = 0; i < N; i++) {
    float sum = 0;
    for (int j = 0; j < N; j++)
      sum += a[i * N + j] * x[j];
    y[i] = sum;
  }
}

static float a[N * N], x[N], out[N];

static void prepare(void) {
  fill(a, N * N, 0);
  fill(x, N, 10000);
}

static void run(void) { multiply(out, a, x); }

static bool verify(void) { return checksum(out, sizeof out) == 0x6a6c470d; }
