// double to float.

#include "soft.h"

float __truncdfsf2(double x) {
  int exponent;
  uint64_t significand = __soft_unpack_double(double_bits(x), &exponent);
  return __soft_pack_float(high(significand) | (low(significand) != 0),
                           exponent - DOUBLE_BIAS + FLOAT_BIAS,
                           high(double_bits(x)));
}
