// Series and Newton's method in software double precision.

#include "check.h"

static double square_root(double x) {
  double guess = x;
  for (int i = 0; i < 30; i++)
    guess = (guess + x / guess) / 2;
  return guess;
}

static double arctangent_of_inverse(int n) {
  double sum = 0, power = 1.0 / n;
  for (int k = 1; k < 50; k += 2, power /= -n * n)
    sum += power / k;
  return sum;
}

static bool close_to(double a, double b) {
  return a - b < 1e-14 && b - a < 1e-14;
}

int main(void) {
  CHECK(close_to(square_root(OPAQUE(2.0)), 1.4142135623730951));
  CHECK(square_root(OPAQUE(1048576.0)) == 1024);
  CHECK(close_to(16 * arctangent_of_inverse(OPAQUE(5)) -
                     4 * arctangent_of_inverse(OPAQUE(239)),
                 3.141592653589793));
  CHECK(OPAQUE(0.1) + OPAQUE(0.2) == 0.30000000000000004);
  CHECK(OPAQUE(0x1p-1022) * OPAQUE(0x1p-52) == 0x1p-1074);
}
