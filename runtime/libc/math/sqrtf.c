// sqrtf, correctly rounded: Newton's method for the reciprocal root, which
// needs no division, then one correction from the exact residual.

#include "kernels.h"

float sqrtf(float x) {
  if (!has_logarithm(x))
    return float_bits(x) > SIGN_BIT ? NAN : x;

  // x = 4^power * scaled, with scaled in [1, 4).
  int32_t bits = normal_bits(float_bits(x));
  uint32_t power = (bits - ONE_BITS) >> (FRACTION_BITS + 1);
  bits -= power << (FRACTION_BITS + 1);
  float scaled = float_from(bits);

  // Halving the bits halves the exponent; this is within 4% of 1 / (2 root).
  float half_reciprocal = float_from(0x5eb80000 - (bits >> 1));
  float root = scaled * (half_reciprocal + half_reciprocal);
  for (int step = 0; step < 3; ++step) {
    float error = multiply_add(-root, half_reciprocal, 0.5f);
    root = multiply_add(root, error, root);
    half_reciprocal = multiply_add(half_reciprocal, error, half_reciprocal);
  }
  root = multiply_add(multiply_add(-root, root, scaled), half_reciprocal, root);
  return float_from(float_bits(root) + (power << FRACTION_BITS));
}
