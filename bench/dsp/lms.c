// A least-mean-squares filter, which must learn an unknown system.

#include "benchmark.h"

enum { N = 256, TAPS = 16 };

KERNEL void lms(float *restrict weights, const float *restrict x,
                const float *restrict wanted, float step) {
  for (int i = 0; i < N; i++) {
    float estimate = 0;
    for (int k = 0; k < TAPS; k++)
      estimate += weights[k] * x[i + k];
    float correction = step * (wanted[i] - estimate);
    for (int k = 0; k < TAPS; k++)
      weights[k] += correction * x[i + k];
  }
}

static float x[N + TAPS], wanted[N], unknown[TAPS], weights[TAPS];

static void prepare(void) {
  fill(unknown, TAPS, 0);
  fill(x, N + TAPS, TAPS);
  for (int i = 0; i < N; i++)
    for (int k = 0; k < TAPS; k++)
      wanted[i] += unknown[k] * x[i + k];
}

static void run(void) { lms(weights, x, wanted, 0.0025f); }

static bool verify(void) {
  for (int k = 0; k < TAPS; k++)
    if (!within(weights[k], unknown[k], 0.02))
      return false;
  return true;
}
