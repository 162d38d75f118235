// float to unsigned long long.

#include "truncate.h"

uint64_t __fixunssfdi(float x) {
  uint32_t bits = float_bits(x);
  return truncate64(join(bits << 8, 0), float_power(bits), bits, 0);
}
