// The logarithm to extra precision, for powf and the other bases:
// log(1 + f) = 2 atanh(s), with s = f / (2 + f).

#include "kernels.h"

/// Short enough that its product with any exponent is exact.
#define SHORT_LN2 0x1.62e4p-1f
#define SHORT_LN2_REST 0x1.7f7d1cp-20f

/// (2 atanh(s) - 2s) / s^3 in s^2.
static const float series[] = {0x1.f13a5ap-3f, 0x1.23d3e2p-2f, 0x1.999c26p-2f,
                               0x1.555554p-1f};

/// Exact if |large| >= |small|.
INLINE struct sum add(float large, float small) {
  float head = large + small;
  return (struct sum){head, large - head + small};
}

struct sum __libm_log(float x) {
  int power;
  float f = split_logarithm(x, &power);

  float divisor = 2 + f, reciprocal = multiply_add(f, -0.25f, 0.5f);
  for (int step = 0; step < 3; ++step)
    reciprocal = multiply_add(reciprocal, multiply_add(-divisor, reciprocal, 1),
                              reciprocal);
  float s = f * reciprocal, square = s * s;
  float error = multiply_add(-s, f, f - (s + s)) * (reciprocal + reciprocal);

  struct sum sum = add(power * SHORT_LN2, s + s);
  float small = multiply_add(power, SHORT_LN2_REST, sum.tail) +
                multiply_add(error, square, error);
  return add(sum.head,
             multiply_add(s * square, POLYNOMIAL(square, series), small));
}
