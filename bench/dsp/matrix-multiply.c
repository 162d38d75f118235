// The product of two 32 x 32 matrices, by three plain loops.

#include "benchmark.h"

enum { N = 32 };

KERNEL void multiply(float *restrict c, const float *restrict a,
                     const float *restrict b) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      float sum = 0;
      for (int k = 0; k < N; k++)
        sum += a[i * N + k] * b[k * N + j];
      c[i * N + j] = sum;
    }
}

static float a[N * N], b[N * N], c[N * N];

static void prepare(void) {
  fill(a, N * N, 0);
  fill(b, N * N, N * N);
}

static void run(void) { multiply(c, a, b); }

static bool verify(void) {
  for (int at = 0; at < N * N; at++) {
    int expected = 0;
    for (int k = 0; k < N; k++)
      expected += sample(at / N * N + k) * sample((N + k) * N + at % N);
    if (c[at] != (float)expected)
      return false;
  }
  return true;
}
