// Complex arithmetic, and complex values as arguments and results.

#include "check.h"
#include <complex.h>

NOINLINE static float complex multiply_add(int n, float complex a,
                                           float complex b) {
  return a * b + (float)n;
}

NOINLINE static double complex quotient(double complex a, double complex b) {
  return a / b;
}

static int escape_time(float complex c) {
  float complex z = 0;
  int steps = 0;
  while (steps < 50 && crealf(z) * crealf(z) + cimagf(z) * cimagf(z) <= 4) {
    z = z * z + c;
    steps++;
  }
  return steps;
}

int main(void) {
  CHECK(OPAQUE(&multiply_add)(1, 1 + 2 * I, 3 - 4 * I) == 12 + 2 * I);
  CHECK(OPAQUE(&quotient)(6 + 2 * I, 1 + I) == 4 - 2 * I);
  CHECK(escape_time(OPAQUE(-1.0f)) == 50);
  CHECK(escape_time(OPAQUE(0.5f) + 0.5f * I) == 5);
}
