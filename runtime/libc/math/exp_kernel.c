// The exponential: e^x = 2^k * e^r, with |r| <= ln(2) / 2.

#include "kernels.h"

/// (e^r - 1 - r) / r^2.
static const float series[] = {0x1.6a5084p-10f, 0x1.123fe4p-7f, 0x1.5558b8p-5f,
                               0x1.55548ap-3f, 0x1.fffffcp-2f};

float __libm_exp(float head, float tail) {
  if (exponent_field(head) >= FLOAT_BIAS + 7) {
    if (float_bits(head) >> 31 && magnitude_bits(head) <= INFINITY_BITS)
      return 0;
    return head * INFINITY;
  }
  int power = round_product(head, LOG2_E, 256);
  float multiple = power;
  head = multiply_add(multiple, -LN2, head);
  tail = multiply_add(multiple, -LN2_REST, tail);
  float r = head + tail;
  tail = multiply_add(r * r, POLYNOMIAL(r, series), tail);

  // What 1 + head loses joins the small terms.
  float sum = 1 + head;
  sum += (1 - sum) + head + tail;
  // In two steps, as 2^power need not be a float itself.
  return sum * power_of_two(power >> 1) * power_of_two(power - (power >> 1));
}
