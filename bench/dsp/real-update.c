// N real updates: d = c + a * b.

#include "benchmark.h"

enum { N = 256 };

KERNEL void real_update(float *restrict d, const float *restrict a,
                        const float *restrict b, const float *restrict c) {
  for (int i = 0; i < N; i++)
    d[i] = c[i] + a[i] * b[i];
}

static float a[N], b[N], c[N], d[N];

static void prepare(void) {
  fill(a, N, 0);
  fill(b, N, N);
  fill(c, N, 2 * N);
}

static void run(void) { real_update(d, a, b, c); }

static bool verify(void) {
  for (int i = 0; i < N; i++)
    if (d[i] != (float)(sample(2 * N + i) + sample(i) * sample(N + i)))
      return false;
  return true;
}
