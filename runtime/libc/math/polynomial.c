// Horner's rule. A coefficient costs 4 bytes in a table, and 12 in code.

#include "kernels.h"

float __libm_polynomial(float x, const float *coefficients, int count) {
  float sum = 0;
  do
    sum = multiply_add(sum, x, *coefficients++);
  while (--count);
  return sum;
}
