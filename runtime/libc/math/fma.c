// fma with a single rounding, which newlib's lacks. The product and the sum are
// exact in 128 bits, with lost ones ORed into bit 0.

#include "soft.h"
#include <math.h>

__extension__ typedef unsigned _BitInt(128) wide;

static wide shift_right(wide x, int count) {
  for (count = count < 128 ? count : 128; count > 0; --count)
    x = x >> 1 | (x & 1);
  return x;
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

  wide sum = 0, addend = (wide)c << 62;
  for (int bit = 0; bit < 64; ++bit, b <<= 1)
    sum = (sum << 1) + (b >> 63 ? a : 0);
  int exponent = x_exponent + y_exponent - DOUBLE_BIAS;
  sum = shift_right(sum, z_exponent - exponent);
  addend = shift_right(addend, exponent - z_exponent);
  if (exponent < z_exponent)
    exponent = z_exponent;

  uint32_t sign = high(double_bits(x) ^ double_bits(y));
  if (!((sign ^ high(double_bits(z))) & SIGN_BIT)) {
    sum += addend;
  } else if (sum == addend) {
    return 0;
  } else if (sum > addend) {
    sum -= addend;
  } else {
    sum = addend - sum;
    sign = ~sign;
  }

  for (exponent -= 62; sum >> 64; ++exponent)
    sum = shift_right(sum, 1);
  return __soft_pack_double(sum, exponent, sign);
}
