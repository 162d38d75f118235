// powf.

#include "kernels.h"

enum parity { EVEN, ODD, FRACTIONAL };

INLINE enum parity parity_of(float y) {
  int power = exponent_field(y) - FLOAT_BIAS;
  if (power < 0)
    return FRACTIONAL;
  if (power > FRACTION_BITS)
    return EVEN;
  uint32_t from_units = (float_bits(y) << 8 | SIGN_BIT) << power;
  return from_units << 1 ? FRACTIONAL : from_units >> 31;
}

INLINE float positive_power(float x, float y) {
  if (float_bits(x) == ONE_BITS)
    return 1;
  struct sum logarithm =
      has_logarithm(x) ? __libm_log(x) : (struct sum){special_logarithm(x), 0};
  float head = logarithm.head * y;
  float tail = multiply_add(logarithm.head, y, -head);
  return __libm_exp(head, multiply_add(logarithm.tail, y, tail));
}

float powf(float x, float y) {
  if (!exponent_field(y))
    return 1;
  float magnitude = float_from(magnitude_bits(x));
  uint32_t sign = 0;
  if (float_bits(x) >> 31) {
    enum parity parity = parity_of(y);
    if (magnitude_bits(y) > INFINITY_BITS ||
        (parity == FRACTIONAL && has_logarithm(magnitude)))
      return NAN;
    sign = (uint32_t)parity << 31;
  }
  return flip_sign(positive_power(magnitude, y), sign);
}
