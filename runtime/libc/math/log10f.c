// log10f.

#include "kernels.h"

#define LOG10_E 0x1.bcb7b2p-2f
#define LOG10_E_REST -0x1.5b235ep-27f

float log10f(float x) {
  if (!has_logarithm(x))
    return special_logarithm(x);
  struct sum result = multiply_sum(__libm_log(x), LOG10_E, LOG10_E_REST);
  return result.head + result.tail;
}
