// Normalises, rounds and assembles a double.

#include "soft.h"

enum { MAX_EXPONENT = 0x7ff, ROUNDED_BITS = 10 };

double __soft_pack_double(uint64_t significand, int exponent, uint32_t sign) {
  const uint32_t infinity = MAX_EXPONENT << 20, quiet_nan = 0xfff << 19;
  sign &= SIGN_BIT;
  if (comes_of_nan(exponent) || (!significand && comes_of_infinity(exponent)))
    return double_from(join(sign | quiet_nan, 0));
  if (!significand)
    return double_from(join(sign, 0));

  for (; !(high(significand) >> 23); exponent -= 8)
    significand <<= 8;
  for (; !(high(significand) >> 31); --exponent)
    significand <<= 1;

  // One step right restores the headroom; a denormal takes more.
  int shift = exponent < 0 ? 1 - exponent : 1;
  exponent += shift;
  significand = __soft_shift_right(significand, shift);
  if (exponent >= MAX_EXPONENT)
    return double_from(join(sign | infinity, 0));

  uint32_t odd = low(significand) >> ROUNDED_BITS & 1;
  significand += (1 << (ROUNDED_BITS - 1)) - 1 + odd;
  // The leading one, and any carry out of rounding, add to the exponent.
  return double_from((significand >> ROUNDED_BITS) +
                     join(sign | (exponent - 1) << 20, 0));
}
