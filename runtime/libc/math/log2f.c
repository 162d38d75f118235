// log2f.

#include "kernels.h"

float(log2f)(float x) {
  if (!has_logarithm(x))
    return special_logarithm(x);
  struct sum result = multiply_sum(__libm_log(x), LOG2_E, LOG2_E_REST);
  return result.head + result.tail;
}
