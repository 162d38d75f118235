// Complex multiplication and division, and integer powers, against libgcc's.
// RUN: %compare_with_host

#include "compare.h"

_Complex float __mulsc3(float, float, float, float),
    __divsc3(float, float, float, float);
_Complex double __muldc3(double, double, double, double),
    __divdc3(double, double, double, double);

/// Finite parts may differ by `tolerance` times the whole number's magnitude.
static void expect_complex(const char *what, _Complex double result,
                           double tolerance) {
  double host[2] = {__real__ result, __imag__ result},
         chip[2] = {host[0], host[1]};
  exchange(chip, sizeof chip);
  ON_HOST(for (int i = 0; i < 2; ++i) {
    if (!(chip[i] == host[i] || (isnan(chip[i]) && isnan(host[i])) ||
          fabs(chip[i] - host[i]) <= tolerance * hypot(host[0], host[1])))
      FAIL(what, "%a, not %a", chip[i], host[i]);
  })
}

static void check(const double *x) {
  for (int i = 0; i < 3; ++i)
    inputs[i] = double_bits(x[i]);
  expect_complex("muldc3", __muldc3(x[0], x[1], x[2], x[3]), 0);
  expect_complex("divdc3", __divdc3(x[0], x[1], x[2], x[3]), 0x1p-50);
  expect_complex("mulsc3", __mulsc3(x[0], x[1], x[2], x[3]), 0);
  expect_complex("divsc3", __divsc3(x[0], x[1], x[2], x[3]), 0x1p-23);
}

/// Each part must be right on its own, however far apart the exponents are.
static void check_extreme_division(void) {
  double x[4];
  for (int part = 0; part < 4; ++part)
    x[part] = random_double(1023, 1024);
  ON_HOST(long double a = x[0], b = x[1], c = x[2], d = x[3],
          norm = c * c + d * d);
  double chip[2] = {CHIP_OR_HOST(__real__ __divdc3(x[0], x[1], x[2], x[3]), 0),
                    CHIP_OR_HOST(__imag__ __divdc3(x[0], x[1], x[2], x[3]), 0)};
  exchange(chip, sizeof chip);
#ifndef __epiphany__
  long double terms[2][2] = {{a * c / norm, b * d / norm},
                             {b * c / norm, -a * d / norm}};
  for (int i = 0; i < 2 && isfinite(a + b + c + d) && norm; ++i) {
    double exact = terms[i][0] + terms[i][1];
    long double size = fabsl(terms[i][0]) + fabsl(terms[i][1]);
    if (chip[i] != exact &&
        !(fabs(chip[i] - exact) <= size * 0x1p-50 + 0x1p-1074))
      FAIL("extreme divdc3", "%a, not %a", chip[i], exact);
  }
#endif
}

int main(void) {
  static const double edges[] = {0, -2, 3, INFINITY, -INFINITY, NAN};
  double parts[4];
  for (unsigned i = 0; i < 6 * 6 * 6 * 6; ++i) {
    for (unsigned part = 0, rest = i; part < 4; ++part, rest /= 6)
      parts[part] = edges[rest % 6];
    check(parts);
  }
  for (int i = 0; i < CASES; ++i) {
    for (int part = 0; part < 4; ++part)
      parts[part] = random_double(1023, 16);
    check(parts);
    if (i % 8 == 0)
      check_extreme_division();

    int power = (int)(random32() & 63) - 32;
    EXPECT_DOUBLE(__builtin_powi(parts[0], power));
    EXPECT_FLOAT(__builtin_powif(random_float(127, 2), power));
  }
  return finish();
}
