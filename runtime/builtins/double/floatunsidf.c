// unsigned to double.

#include "soft.h"

double __floatunsidf(uint32_t x) {
  return __soft_pack_double(join(x, 0), DOUBLE_BIAS + 30, 0);
}
