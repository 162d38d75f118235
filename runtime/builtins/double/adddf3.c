// Double addition.

#include "soft.h"

double __adddf3(double x, double y) {
  uint64_t large = double_bits(x), small = double_bits(y);
  if (without_sign(large) < without_sign(small)) {
    large = double_bits(y);
    small = double_bits(x);
  }

  int exponent, small_exponent;
  uint32_t sign = high(large);
  uint64_t sum = __soft_unpack_double(large, &exponent);
  uint64_t addend = __soft_unpack_double(small, &small_exponent);
  addend = __soft_shift_right(addend, exponent - small_exponent);
  if ((sign ^ high(small)) & SIGN_BIT) {
    sum -= addend;
    if (!sum)
      sign = 0;
  } else {
    sum += addend;
  }
  return __soft_pack_double(sum, exponent, sign);
}
