// Takes the multiples of pi/2 out of an angle of any size.

#include "kernels.h"

#define TWO_OVER_PI 0x1.45f306p-1f
#define HALF_PI 0x1.921fb6p0f
#define HALF_PI_REST -0x1.777a5cp-25f
#define HALF_PI_LAST -0x1.ee59dap-50f

static const uint32_t two_over_pi_bits[] = {0xa2f9836e, 0x4e441529, 0xfc2757d1,
                                            0xf534ddc0, 0xdb629599, 0x3c439041};

/// x * 2/pi modulo 4, with 62 bits after the point. A window slides along the
/// bits of 2/pi, and each one in x adds the window as it is at that place.
INLINE uint64_t quadrants(float x) {
  int lowest = exponent_field(x) - FLOAT_BIAS - FRACTION_BITS + 62;
  uint32_t significand = (float_bits(x) << 8 | SIGN_BIT) >> 8;
  uint64_t window = 0, total = 0;
  for (int i = 0; significand; ++i) {
    if (i >= lowest) {
      if (significand & 1)
        total += window;
      significand >>= 1;
    }
    window = window << 1 | two_over_pi_bits[i >> 5] << (i & 31) >> 31;
  }
  return total;
}

INLINE struct angle reduce_large(float x) {
  uint64_t total = quadrants(x);
  // The fraction in two signed pieces, of which the first converts exactly.
  float head = (int32_t)((high(total) << 2) + 0x80) >> 8;
  float tail = (int32_t)(total >> 6) * 0x1p-32f;
  tail = multiply_add(head, HALF_PI_REST, tail * HALF_PI);
  return (struct angle){multiply_add(head, HALF_PI, tail) * 0x1p-24f,
                        (high(total) + 0x20000020) >> 30};
}

struct angle __libm_reduce_angle(float x) {
  int field = exponent_field(x);
  if (field == 0xff)
    return (struct angle){x - x, 0};
  if (field >= FLOAT_BIAS + 15)
    return reduce_large(x);

  x = float_from(magnitude_bits(x));
  int quadrant = round_product(x, TWO_OVER_PI, 0);
  float multiple = quadrant;
  x = multiply_add(multiple, -HALF_PI, x);
  x = multiply_add(multiple, -HALF_PI_REST, x);
  return (struct angle){multiply_add(multiple, -HALF_PI_LAST, x), quadrant};
}
