// exp2f.

#include "kernels.h"

float exp2f(float x) {
  float head = x * LN2;
  return __libm_exp(head,
                    multiply_add(x, LN2_REST, multiply_add(x, LN2, -head)));
}
