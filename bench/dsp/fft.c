// A radix-2 fast Fourier transform in place, with its bit reversal.

#include "benchmark.h"

enum { N = 256 };

KERNEL void fft(complex_float *restrict x,
                const complex_float *restrict twiddles) {
  for (int i = 1, j = 0; i < N; i++) {
    int bit = N / 2;
    for (; j & bit; bit >>= 1)
      j ^= bit;
    j |= bit;
    if (i < j) {
      complex_float old = x[i];
      x[i] = x[j];
      x[j] = old;
    }
  }
  for (int half = 1, stride = N / 2; half < N; half *= 2, stride /= 2)
    for (int k = 0; k < half; k++) {
      complex_float w = twiddles[k * stride];
      for (int i = k; i < N; i += 2 * half) {
        complex_float even = x[i], odd = x[i + half];
        float re = w.re * odd.re - w.im * odd.im;
        float im = w.re * odd.im + w.im * odd.re;
        x[i] = (complex_float){even.re + re, even.im + im};
        x[i + half] = (complex_float){even.re - re, even.im - im};
      }
    }
}

// The powers of the Nth root of unity, clockwise.
static complex_float x[N], roots[N];

static void prepare(void) {
  const double cosine = 0.99969881869620422, sine = -0.024541228522912288;
  double re = 1, im = 0;
  for (int i = 0; i < N; i++) {
    x[i] = (complex_float){(float)sample(i), 0};
    roots[i] = (complex_float){(float)re, (float)im};
    double next = re * cosine - im * sine;
    im = re * sine + im * cosine;
    re = next;
  }
}

static void run(void) { fft(x, roots); }

// Against the definition of the transform.
static bool verify(void) {
  for (int k = 0; k < N; k++) {
    float re = 0, im = 0;
    for (int i = 0; i < N; i++) {
      re += (float)sample(i) * roots[i * k % N].re;
      im += (float)sample(i) * roots[i * k % N].im;
    }
    if (!within(x[k].re, re, 0.01) || !within(x[k].im, im, 0.01))
      return false;
  }
  return true;
}
