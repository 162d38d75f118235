// Floating point in software, for both precisions: an operation unpacks its
// operands, computes on integers, and packs the result, which rounds it to
// nearest. Denormals are exact.
//
// An unpacked number is a significand, whose leading one is the word's second
// highest bit, and a biased exponent of any size. Bits that fall off the right
// end are ORed into bit 0. The special values are chosen so that they mostly
// take care of themselves:
//
//   zero       no significand, and an exponent below that of any denormal
//   infinity   an exponent so high that any result from it overflows
//   NaN        an exponent higher still
//
// No significand with the exponent of infinity, as comes of inf - inf and
// 0 * inf, is a NaN too.

#ifndef EZE_BUILTINS_SOFT_H
#define EZE_BUILTINS_SOFT_H

#include "words.h"

enum {
  FLOAT_BIAS = 127,
  DOUBLE_BIAS = 1023,
  ZERO_EXPONENT = -128,
  INFINITE_EXPONENT = 1 << 13,
  NAN_EXPONENT = 1 << 16,
};

INLINE int comes_of_infinity(int exponent) {
  return exponent >= INFINITE_EXPONENT / 2;
}
INLINE int comes_of_nan(int exponent) { return exponent >= NAN_EXPONENT / 2; }

/// Returns the significand.
uint64_t __soft_unpack_double(uint64_t bits, int *exponent);

/// The significand may have its leading one anywhere. Only bit 31 of `sign`
/// counts.
float __soft_pack_float(uint32_t significand, int exponent, uint32_t sign);
double __soft_pack_double(uint64_t significand, int exponent, uint32_t sign);

/// Shifts right by any positive count, keeping lost ones in bit 0.
uint64_t __soft_shift_right(uint64_t significand, int count);

/// A 64-bit significand, of any alignment, rounded to float.
float __soft_narrow(uint64_t significand, int exponent, uint32_t sign);

INLINE uint64_t without_sign(uint64_t bits) { return bits << 1 >> 1; }
INLINE int is_double_nan(uint64_t bits) {
  return (high(bits) << 1 | (low(bits) != 0)) > 0xffe00000u;
}

#endif
