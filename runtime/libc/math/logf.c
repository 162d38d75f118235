// logf.

#include "kernels.h"

/// (log(1 + f) - f) / f^2.
static const float series[] = {
    -0x1.383174p-4f, 0x1.085bfep-3f,  -0x1.0f411ap-3f,
    0x1.226eacp-3f,  -0x1.5425b8p-3f, 0x1.99a414p-3f,
    -0x1.000432p-2f, 0x1.55555p-2f,   -0x1.fffff8p-2f};

float logf(float x) {
  if (!has_logarithm(x))
    return special_logarithm(x);
  int power;
  float f = split_logarithm(x, &power);
  return multiply_add(power, LN2,
                      multiply_add(f * f, POLYNOMIAL(f, series), f));
}
