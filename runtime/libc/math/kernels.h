// What the float functions share. They compute on the FPU with fused
// multiply-adds, test bits instead of comparing floats, and need neither
// division nor double. Polynomials are minimax fits of the relative error.

#ifndef EZE_LIBC_MATH_KERNELS_H
#define EZE_LIBC_MATH_KERNELS_H

#include "soft.h"
#include <math.h>

#define multiply_add __builtin_fmaf

enum {
  FRACTION_BITS = 23,
  ONE_BITS = 0x3f800000,
  INFINITY_BITS = 0x7f800000,
};

#define LN2 0x1.62e43p-1f
#define LN2_REST -0x1.05c61p-29f
#define LOG2_E 0x1.715476p0f
#define LOG2_E_REST 0x1.4ae0cp-26f

INLINE uint32_t magnitude_bits(float x) { return float_bits(x) << 1 >> 1; }
INLINE int exponent_field(float x) { return float_bits(x) << 1 >> 24; }

/// Negates x if bit 31 of `sign` is set.
INLINE float flip_sign(float x, uint32_t sign) {
  return float_from(float_bits(x) ^ (sign & SIGN_BIT));
}

INLINE float power_of_two(int power) {
  return float_from((uint32_t)(power + FLOAT_BIAS) << FRACTION_BITS);
}

/// The integer nearest to x * scale, give or take 1/256, for a product in
/// [-bias, 2^15 - bias). Unlike a cast it needs no change of FPU mode.
INLINE int round_product(float x, float scale, int bias) {
  uint32_t fixed = float_bits(multiply_add(x, scale, 0x1p15f + 0.5f + bias));
  return (int)(fixed << 9 >> 17) - bias;
}

/// The bits of a positive finite number, with a denormal's exponent field
/// carried on below zero.
INLINE int32_t normal_bits(int32_t bits) {
  if (bits >> FRACTION_BITS)
    return bits;
  return float_bits(bits) - ((FLOAT_BIAS + FRACTION_BITS - 1) << FRACTION_BITS);
}

/// The coefficients run from the highest power down.
float __libm_polynomial(float x, const float *coefficients, int count);
#define POLYNOMIAL(x, table)                                                   \
  __libm_polynomial(x, table, sizeof table / sizeof *table)

/// A number as an unevaluated sum, for about 30 bits of precision.
struct sum {
  float head, tail;
};

INLINE struct sum multiply_sum(struct sum x, float factor, float factor_rest) {
  float head = x.head * factor;
  float tail = multiply_add(x.head, factor, -head);
  tail = multiply_add(x.head, factor_rest, tail);
  return (struct sum){head, multiply_add(x.tail, factor, tail)};
}

/// e to the power head + tail. The tail is ignored if the head is out of range.
float __libm_exp(float head, float tail);

/// Whether the logarithm is finite.
INLINE int has_logarithm(float x) {
  return float_bits(x) - 1 < INFINITY_BITS - 1;
}

/// The logarithm, in any base, of any other number.
INLINE float special_logarithm(float x) {
  if (!magnitude_bits(x))
    return -INFINITY;
  return float_bits(x) == INFINITY_BITS ? x : NAN;
}

/// Writes x as 2^power * (1 + result), with the last factor near 1.
INLINE float split_logarithm(float x, int *power) {
  const int32_t half_root_two = 0x3f3504f3;
  int32_t bits = normal_bits(float_bits(x));
  *power = (bits - half_root_two) >> FRACTION_BITS;
  return float_from(bits - ((uint32_t)*power << FRACTION_BITS)) - 1;
}

/// The natural logarithm of a number that has one.
struct sum __libm_log(float x);

/// |x| = quadrant * pi/2 + rest, with the quadrant right modulo 4.
struct angle {
  float rest;
  uint32_t quadrant;
};

struct angle __libm_reduce_angle(float x);

/// The sine of |x| + quarter_turns * pi/2.
float __libm_sin(float x, uint32_t quarter_turns);

#endif
