// long long to float.

#include "soft.h"

float __floatdisf(int64_t x) {
  return __soft_narrow(magnitude64(x), FLOAT_BIAS + 62, high(x));
}
