// One point of a convolution: the operands run in opposite directions.

#include "benchmark.h"

enum { N = 512 };

KERNEL float convolve(const float *x, const float *h) {
  float sum = 0;
  for (int i = 0; i < N; i++)
    sum += x[i] * h[N - 1 - i];
  return sum;
}

static float x[N], h[N], result;

static void prepare(void) {
  fill(x, N, 0);
  fill(h, N, N);
}

static void run(void) { result = convolve(x, h); }

static bool verify(void) {
  int expected = 0;
  for (int i = 0; i < N; i++)
    expected += sample(i) * sample(2 * N - 1 - i);
  return result == (float)expected;
}
