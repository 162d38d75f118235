// The product of two 32 x 32 matrices, a row of the second at a time.

#include "benchmark.h"

enum { N = 32 };

KERNEL void multiply(float c[restrict N][N], float a[restrict N][N],
                     float b[restrict N][N]) {
  for (int i = 0; i < N; i++)
    for (int k = 0; k < N; k++)
      for (int j = 0; j < N; j++)
        c[i][j] += a[i][k] * b[k][j];
}

static float a[N][N], b[N][N], c[N][N];

static void prepare(void) {
  fill((float *)a, N * N, 0);
  fill((float *)b, N * N, 10000);
  fill((float *)c, N * N, 20000);
}

static void run(void) { multiply(c, a, b); }

static bool verify(void) { return checksum(c, sizeof c) == 0xa593bb17; }
