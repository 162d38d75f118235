// A 4 x 4 matrix applied to many points.

#include "benchmark.h"

enum { N = 128 };

KERNEL void transform(float *restrict to, const float *restrict from,
                      const float *restrict m, int n) {
  for (int p = 0; p < n; p++)
    for (int i = 0; i < 4; i++) {
      float sum = 0;
      for (int j = 0; j < 4; j++)
        sum += m[i * 4 + j] * from[p * 4 + j];
      to[p * 4 + i] = sum;
    }
}

static float points[4 * N], m[16], out[4 * N];

static void prepare(void) {
  fill(points, 4 * N, 0);
  fill(m, 16, 10000);
}

static void run(void) { transform(out, points, m, at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x57d04a8b; }
