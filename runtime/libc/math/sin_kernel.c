// The sine and cosine of any angle.

#include "kernels.h"

/// (sin(r) / r - 1) / r^2 and (cos(r) - 1) / r^2 in r^2, for |r| <= pi/4.
static const float series[2][4] = {
    {0, -0x1.991be4p-13f, 0x1.1106c6p-7f, -0x1.555544p-3f},
    {0x1.99e1d6p-16f, -0x1.6c0c1cp-10f, 0x1.55554ap-5f, -0.5f}};

float __libm_sin(float x, uint32_t quarter_turns) {
  struct angle angle = __libm_reduce_angle(x);
  uint32_t quadrant = angle.quadrant + quarter_turns;
  float square = angle.rest * angle.rest;
  float tail = POLYNOMIAL(square, series[quadrant & 1]);
  float head = quadrant & 1 ? 1 : angle.rest;
  return flip_sign(multiply_add(head * square, tail, head), quadrant << 30);
}
