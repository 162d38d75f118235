// The product of two 32 x 32 matrices, as a sum of outer products.

#include "benchmark.h"

enum { N = 32 };

KERNEL void multiply(float *restrict c, const float *restrict a,
                     const float *restrict b) {
  for (int k = 0; k < N; k++)
    for (int j = 0; j < N; j++)
      for (int i = 0; i < N; i++)
        c[i * N + j] += a[i * N + k] * b[k * N + j];
}

static float a[N * N], b[N * N], c[N * N];

static void prepare(void) {
  fill(a, N * N, 0);
  fill(b, N * N, 10000);
  fill(c, N * N, 20000);
}

static void run(void) { multiply(c, a, b); }

static bool verify(void) { return checksum(c, sizeof c) == 0xa593bb17; }
