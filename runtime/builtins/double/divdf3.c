// Double division, one quotient bit at a time.

#include "soft.h"

enum { QUOTIENT_BITS = 56 };

double __divdf3(double x, double y) {
  int exponent, y_exponent;
  uint32_t sign = high(double_bits(x)) ^ high(double_bits(y));
  uint64_t rest = __soft_unpack_double(double_bits(x), &exponent);
  uint64_t divisor = __soft_unpack_double(double_bits(y), &y_exponent);

  uint64_t quotient = 0;
  if (comes_of_infinity(y_exponent)) {
    exponent += y_exponent - INFINITE_EXPONENT;
  } else if (!divisor) {
    quotient = rest;
    exponent += INFINITE_EXPONENT;
  } else {
    for (int i = 0; i < QUOTIENT_BITS; ++i, rest <<= 1) {
      quotient <<= 1;
      if (rest >= divisor) {
        rest -= divisor;
        quotient |= 1;
      }
    }
    quotient |= rest != 0;
    exponent += DOUBLE_BIAS + 63 - QUOTIENT_BITS - y_exponent;
  }
  return __soft_pack_double(quotient, exponent, sign);
}
