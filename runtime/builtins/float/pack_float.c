// Normalises, rounds and assembles a float.

#include "soft.h"

enum { MAX_EXPONENT = 0xff, ROUNDED_BITS = 7 };

float __soft_pack_float(uint32_t significand, int exponent, uint32_t sign) {
  const uint32_t infinity = MAX_EXPONENT << 23, quiet_nan = 0x1ff << 22;
  sign &= SIGN_BIT;
  if (comes_of_nan(exponent) || (!significand && comes_of_infinity(exponent)))
    return float_from(sign | quiet_nan);
  if (!significand)
    return float_from(sign);

  for (; !(significand >> 31); --exponent)
    significand <<= 1;
  // One step right restores the headroom; a denormal takes more.
  do
    significand = significand >> 1 | (significand & 1);
  while (++exponent < 1);
  if (exponent >= MAX_EXPONENT)
    return float_from(sign | infinity);

  uint32_t odd = significand >> ROUNDED_BITS & 1;
  significand += (1 << (ROUNDED_BITS - 1)) - 1 + odd;
  // The leading one, and any carry out of rounding, add to the exponent.
  return float_from((significand >> ROUNDED_BITS) +
                    (sign | (exponent - 1) << 23));
}
