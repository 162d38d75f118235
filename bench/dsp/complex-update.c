// N complex updates: d = c + a * b.

#include "benchmark.h"

enum { N = 128 };

KERNEL void complex_update(complex_float *restrict d,
                           const complex_float *restrict a,
                           const complex_float *restrict b,
                           const complex_float *restrict c) {
  for (int i = 0; i < N; i++) {
    d[i].re = c[i].re + a[i].re * b[i].re - a[i].im * b[i].im;
    d[i].im = c[i].im + a[i].re * b[i].im + a[i].im * b[i].re;
  }
}

static complex_float a[N], b[N], c[N], d[N];

static complex_float complex_sample(int index) {
  return (complex_float){(float)sample(index), (float)sample(index + 1)};
}

static void prepare(void) {
  for (int i = 0; i < N; i++) {
    a[i] = complex_sample(6 * i);
    b[i] = complex_sample(6 * i + 2);
    c[i] = complex_sample(6 * i + 4);
  }
}

static void run(void) { complex_update(d, a, b, c); }

static bool verify(void) {
  for (int i = 0; i < N; i++) {
    int s[6];
    for (int j = 0; j < 6; j++)
      s[j] = sample(6 * i + j);
    if (d[i].re != (float)(s[4] + s[0] * s[2] - s[1] * s[3]) ||
        d[i].im != (float)(s[5] + s[0] * s[3] + s[1] * s[2]))
      return false;
  }
  return true;
}
