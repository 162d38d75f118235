// Conversion of a floating-point number to an integer. C leaves the result
// open when it is out of range: here it saturates, as the chip's own does,
// except that a negative number wraps when the integer is unsigned.

#ifndef EZE_BUILTINS_TRUNCATE_H
#define EZE_BUILTINS_TRUNCATE_H

#include "soft.h"

/// Defines a conversion to an integer of `width` bits. `fraction` holds the
/// fraction from its second highest bit down, `power` is the unbiased exponent,
/// and bit 31 of `sign` is the sign.
#define DEFINE_TRUNCATE(width)                                                 \
  INLINE uint##width##_t truncate##width(uint##width##_t fraction, int power,  \
                                         int32_t sign, int is_signed) {        \
    const uint##width##_t top = (uint##width##_t)1 << (width - 1);             \
    if (power < 0)                                                             \
      return 0;                                                                \
    if (power >= width - is_signed)                                            \
      return is_signed ? top - (sign >= 0) : ~(uint##width##_t)0;              \
    uint##width##_t result = (fraction | top) >> (width - 1 - power);          \
    return sign < 0 ? -result : result;                                        \
  }
DEFINE_TRUNCATE(32)
DEFINE_TRUNCATE(64)

INLINE int float_power(uint32_t bits) {
  return (int)(bits << 1 >> 24) - FLOAT_BIAS;
}
INLINE int double_power(uint64_t bits) {
  return (int)(high(bits) << 1 >> 21) - DOUBLE_BIAS;
}

#endif
