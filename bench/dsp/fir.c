// A finite impulse response filter over a block of samples.

#include "benchmark.h"

enum { N = 256, TAPS = 16 };

KERNEL void fir(float *restrict y, const float *restrict x,
                const float *restrict h) {
  for (int i = 0; i < N; i++) {
    float sum = 0;
    for (int k = 0; k < TAPS; k++)
      sum += h[k] * x[i + TAPS - 1 - k];
    y[i] = sum;
  }
}

static float x[N + TAPS - 1], h[TAPS], y[N];

static void prepare(void) {
  fill(h, TAPS, 0);
  fill(x, N + TAPS - 1, TAPS);
}

static void run(void) { fir(y, x, h); }

static bool verify(void) {
  for (int i = 0; i < N; i++) {
    int expected = 0;
    for (int k = 0; k < TAPS; k++)
      expected += sample(k) * sample(i + 2 * TAPS - 1 - k);
    if (y[i] != (float)expected)
      return false;
  }
  return true;
}
