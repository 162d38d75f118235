// float to long long.

#include "truncate.h"

int64_t __fixsfdi(float x) {
  uint32_t bits = float_bits(x);
  return truncate64(join(bits << 8, 0), float_power(bits), bits, 1);
}
