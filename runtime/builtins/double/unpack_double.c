// Takes a double apart.

#include "soft.h"

uint64_t __soft_unpack_double(uint64_t bits, int *exponent) {
  int field = high(bits) << 1 >> 21;
  uint64_t significand = bits << 12 >> 2;
  if (field == 0x7ff)
    field = significand ? NAN_EXPONENT : INFINITE_EXPONENT;

  if (field) {
    significand |= (uint64_t)1 << 62;
  } else if (!significand) {
    field = ZERO_EXPONENT;
  } else {
    for (significand <<= 1; !(high(significand) >> 30); significand <<= 1)
      --field;
  }
  *exponent = field;
  return significand;
}
