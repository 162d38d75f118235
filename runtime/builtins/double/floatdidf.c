// long long to double.

#include "soft.h"

double __floatdidf(int64_t x) {
  return __soft_pack_double(magnitude64(x), DOUBLE_BIAS + 62, high(x));
}
