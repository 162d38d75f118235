// float to double. It is exact, so it needs none of the rounding code, which a
// program that only prints floats can then do without.

#include "soft.h"

double __extendsfdf2(float x) {
  uint32_t bits = float_bits(x);
  uint32_t sign = bits & SIGN_BIT, fraction = bits << 9;
  int exponent = bits << 1 >> 24;
  if (exponent == 0xff) {
    exponent = 0x7ff;
    if (fraction)
      fraction |= SIGN_BIT;
  } else if (bits << 1) {
    if (!exponent) {
      for (; !(fraction >> 31); fraction <<= 1)
        --exponent;
      fraction <<= 1;
    }
    exponent += DOUBLE_BIAS - FLOAT_BIAS;
  }
  return double_from(
      join(sign | exponent << 20 | fraction >> 12, fraction << 20));
}
