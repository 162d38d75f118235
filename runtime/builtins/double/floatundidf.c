// unsigned long long to double.

#include "soft.h"

double __floatundidf(uint64_t x) {
  return __soft_pack_double(x, DOUBLE_BIAS + 62, 0);
}
