// The dot product of two vectors.

#include "benchmark.h"

enum { N = 512 };

KERNEL float dot_product(const float *a, const float *b) {
  float sum = 0;
  for (int i = 0; i < N; i++)
    sum += a[i] * b[i];
  return sum;
}

static float a[N], b[N], result;

static void prepare(void) {
  fill(a, N, 0);
  fill(b, N, N);
}

static void run(void) { result = dot_product(a, b); }

static bool verify(void) {
  int expected = 0;
  for (int i = 0; i < N; i++)
    expected += sample(i) * sample(N + i);
  return result == (float)expected;
}
