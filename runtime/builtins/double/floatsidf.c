// int to double.

#include "soft.h"

double __floatsidf(int32_t x) {
  return __soft_pack_double(join(magnitude32(x), 0), DOUBLE_BIAS + 30, x);
}
