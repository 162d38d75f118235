// Rounds a 64-bit significand to float, in one step.

#include "soft.h"

float __soft_narrow(uint64_t significand, int exponent, uint32_t sign) {
  for (exponent -= 32; high(significand); ++exponent)
    significand = significand >> 1 | (significand & 1);
  return __soft_pack_float(low(significand), exponent, sign);
}
