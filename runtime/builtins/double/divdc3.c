// Complex double division, by the plain formula. Exponents are kept apart from
// the arithmetic, so nothing overflows or underflows before the result does.

#include "soft.h"

#define REAL double
#include "complex.inc"

/// value * 2^power.
struct scaled {
  double value;
  int power;
};

/// Lower than that of any product that is not zero.
enum { POWER_OF_ZERO = -INFINITE_EXPONENT };

static double scale(double x, int power) {
  int exponent;
  uint64_t significand = __soft_unpack_double(double_bits(x), &exponent);
  if (!significand || comes_of_infinity(exponent))
    return x;
  // Any more would overflow just the same.
  if (power > 3 * DOUBLE_BIAS)
    power = 3 * DOUBLE_BIAS;
  return __soft_pack_double(significand, exponent + power,
                            high(double_bits(x)));
}

static int power_of(double x) {
  int exponent;
  return __soft_unpack_double(double_bits(x), &exponent)
             ? exponent - DOUBLE_BIAS
             : POWER_OF_ZERO;
}

static struct scaled product(double x, double y) {
  int x_power = power_of(x), y_power = power_of(y);
  return (struct scaled){scale(x, -x_power) * scale(y, -y_power),
                         x_power + y_power};
}

static struct scaled sum_of_products(double a, double b, double c, double d) {
  struct scaled x = product(a, b), y = product(c, d);
  int power = x.power > y.power ? x.power : y.power;
  return (struct scaled){
      scale(x.value, x.power - power) + scale(y.value, y.power - power), power};
}

static double quotient(struct scaled x, struct scaled y) {
  return scale(x.value / y.value, x.power - y.power);
}

COMPLEX __divdc3(double a, double b, double c, double d) {
  struct scaled norm = sum_of_products(c, c, d, d);
  double real = quotient(sum_of_products(a, c, b, d), norm);
  double imaginary = quotient(sum_of_products(b, c, -a, d), norm);
  if (!is_nan(real) || !is_nan(imaginary))
    return __builtin_complex(real, imaginary);

  // The results that annex G asks for, where the formula gives none.
  if (c == 0 && d == 0)
    return __builtin_complex(copy_sign(INFINITE, c) * a,
                             copy_sign(INFINITE, c) * b);
  double size;
  if (has_infinity(a, b) && __builtin_isfinite(c) && __builtin_isfinite(d)) {
    a = direction(a);
    b = direction(b);
    size = INFINITE;
  } else if (has_infinity(c, d) && __builtin_isfinite(a) &&
             __builtin_isfinite(b)) {
    c = direction(c);
    d = direction(d);
    size = 0;
  } else {
    return __builtin_complex(real, imaginary);
  }
  return __builtin_complex(size * (a * c + b * d), size * (b * c - a * d));
}
