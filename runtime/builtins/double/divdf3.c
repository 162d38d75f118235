// Double division.

#include "divide.h"
#include "soft.h"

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
    rest >>= 1;
    uint32_t upper = __soft_divide_word(0, &rest, divisor);
    uint32_t lower = __soft_divide_word(0, &rest, divisor);
    quotient = join(upper, lower | (rest != 0));
    // 1 / 1 leaves bit 63 set, one place above the leading one's.
    exponent += DOUBLE_BIAS - 1 - y_exponent;
  }
  return __soft_pack_double(quotient, exponent, sign);
}
