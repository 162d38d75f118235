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
  expect_complex("divdc3", __divdc3(x[0], x[1], x[2], x[3]), 0x1p-51);
  expect_complex("mulsc3", __mulsc3(x[0], x[1], x[2], x[3]), 0);
  expect_complex("divsc3", __divsc3(x[0], x[1], x[2], x[3]), 0x1p-21);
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

    int power = (int)(random32() & 63) - 32;
    EXPECT_DOUBLE(__builtin_powi(parts[0], power));
    EXPECT_FLOAT(__builtin_powif(random_float(127, 2), power));
  }
  return finish();
}
