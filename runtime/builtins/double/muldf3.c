// Double multiplication: one significand times each 11-bit digit of the other,
// so that every partial sum fits in 64 bits.

#include "soft.h"

enum { DIGIT_BITS = 11, DIGITS = 5, DIGIT_MASK = (1 << DIGIT_BITS) - 1 };

double __muldf3(double x, double y) {
  int x_exponent, y_exponent;
  uint32_t sign = high(double_bits(x)) ^ high(double_bits(y));
  uint64_t a = __soft_unpack_double(double_bits(x), &x_exponent) >> 10;
  uint64_t b = __soft_unpack_double(double_bits(y), &y_exponent) >> 10;

  uint64_t product = 0;
  uint32_t lost = 0;
  for (int i = 0; i < DIGITS; ++i, b >>= DIGIT_BITS) {
    lost |= low(product) & DIGIT_MASK;
    product = (product >> DIGIT_BITS) + a * (low(b) & DIGIT_MASK);
  }
  // 1 * 1 leaves bit 60 set, two places below the leading one's.
  return __soft_pack_double(product | (lost != 0),
                            x_exponent + y_exponent - DOUBLE_BIAS + 2, sign);
}
