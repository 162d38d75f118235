// fma with a single rounding, which newlib's lacks. The product and the sum are
// exact in 128 bits, with lost ones ORed into bit 0.

#include "soft.h"
#include <math.h>

/// In two's complement.
struct wide {
  uint64_t upper, lower;
};

static void add(struct wide *sum, uint64_t upper, uint64_t lower) {
  sum->lower += lower;
  sum->upper += upper + (sum->lower < lower);
}

static void negate(struct wide *x) {
  *x = (struct wide){~x->upper, ~x->lower};
  add(x, 0, 1);
}

static void shift_right(struct wide *x, int count) {
  for (count = count < 128 ? count : 128; count > 0; --count) {
    x->lower = x->upper << 63 | x->lower >> 1 | (x->lower & 1);
    x->upper >>= 1;
  }
}

static struct wide multiply(uint64_t a, uint64_t b) {
  struct wide product = {0, 0};
  for (int bit = 0; bit < 64; ++bit, b <<= 1) {
    add(&product, product.upper, product.lower);
    add(&product, 0, b >> 63 ? a : 0);
  }
  return product;
}

double fma(double x, double y, double z) {
  int x_exponent, y_exponent, z_exponent;
  uint64_t a = __soft_unpack_double(double_bits(x), &x_exponent);
  uint64_t b = __soft_unpack_double(double_bits(y), &y_exponent);
  uint64_t c = __soft_unpack_double(double_bits(z), &z_exponent);
  if (!a || !b || comes_of_infinity(x_exponent) ||
      comes_of_infinity(y_exponent))
    return x * y + z;
  if (comes_of_infinity(z_exponent))
    return z;
  if (!c)
    return x * y;

  // Both have their units at bit 124.
  struct wide sum = multiply(a, b), addend = {c >> 2, 0};
  int exponent = x_exponent + y_exponent - DOUBLE_BIAS;
  shift_right(&sum, z_exponent - exponent);
  shift_right(&addend, exponent - z_exponent);
  if (exponent < z_exponent)
    exponent = z_exponent;

  uint32_t sign = high(double_bits(x) ^ double_bits(y));
  if ((sign ^ high(double_bits(z))) & SIGN_BIT)
    negate(&addend);
  add(&sum, addend.upper, addend.lower);
  if (!sum.upper && !sum.lower)
    return 0;
  if (sum.upper >> 63) {
    negate(&sum);
    sign = ~sign;
  }

  for (exponent -= 62; sum.upper; ++exponent)
    shift_right(&sum, 1);
  return __soft_pack_double(sum.lower, exponent, sign);
}
