// The product of two matrices whose size, 32 x 32, is known only at run time.

#include "benchmark.h"

enum { N = 32 };

KERNEL void multiply(float *restrict c, const float *restrict a,
                     const float *restrict b, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      float sum = 0;
      for (int k = 0; k < n; k++)
        sum += a[i * n + k] * b[k * n + j];
      c[i * n + j] = sum;
    }
}

static float a[N * N], b[N * N], out[N * N];

static void prepare(void) {
  fill(a, N * N, 0);
  fill(b, N * N, 10000);
}

static void run(void) { multiply(out, a, b, at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xdd738d91; }
