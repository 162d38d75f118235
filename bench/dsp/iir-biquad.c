// A cascade of biquad sections in direct form II, over a block of samples.

#include "benchmark.h"

enum { N = 128, SECTIONS = 4 };

struct biquad {
  float a1, a2, b0, b1, b2, w1, w2;
};

KERNEL void iir(float *restrict y, const float *restrict x,
                struct biquad *restrict sections) {
  for (int i = 0; i < N; i++) {
    float value = x[i];
    for (struct biquad *s = sections; s < sections + SECTIONS; s++) {
      float w = value - s->a1 * s->w1 - s->a2 * s->w2;
      value = s->b0 * w + s->b1 * s->w1 + s->b2 * s->w2;
      s->w2 = s->w1;
      s->w1 = w;
    }
    y[i] = value;
  }
}

static struct biquad sections[SECTIONS];
static float x[N], y[N];

static void prepare(void) {
  fill(x, N, 0);
  for (int i = 0; i < SECTIONS; i++) {
    float c[5];
    fill(c, 5, N + 5 * i);
    // Small feedback terms keep the filter stable.
    sections[i] = (struct biquad){
        c[0] / 16, c[1] / 32, 1 + c[2] / 16, c[3] / 16, c[4] / 16, 0, 0};
  }
}

static void run(void) { iir(y, x, sections); }

// The same filter in direct form I, one section at a time, in double.
static bool verify(void) {
  static double signal[N];
  for (int i = 0; i < N; i++)
    signal[i] = x[i];
  for (const struct biquad *s = sections; s < sections + SECTIONS; s++) {
    double in1 = 0, in2 = 0, out1 = 0, out2 = 0;
    for (int i = 0; i < N; i++) {
      double in = signal[i];
      signal[i] =
          s->b0 * in + s->b1 * in1 + s->b2 * in2 - s->a1 * out1 - s->a2 * out2;
      in2 = in1, in1 = in, out2 = out1, out1 = signal[i];
    }
  }
  for (int i = 0; i < N; i++)
    if (!within(y[i], signal[i], 1e-3))
      return false;
  return true;
}
