// tanf.

#include "kernels.h"

/// (tan(r) / r - 1) / r^2 in r^2, for |r| <= pi/4.
static const float series[] = {0x1.3a6022p-7f, 0x1.6afe2ep-9f, 0x1.93d2f6p-6f,
                               0x1.b50c84p-5f, 0x1.11318cp-3f, 0x1.5554ccp-2f};

float tanf(float x) {
  struct angle angle = __libm_reduce_angle(x);
  float square = angle.rest * angle.rest;
  float result =
      multiply_add(angle.rest * square, POLYNOMIAL(square, series), angle.rest);
  return flip_sign(angle.quadrant & 1 ? -1 / result : result, float_bits(x));
}
