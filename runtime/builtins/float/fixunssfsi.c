// float to unsigned.

#include "truncate.h"

uint32_t __fixunssfsi(float x) {
  uint32_t bits = float_bits(x);
  return truncate32(bits << 8, float_power(bits), bits, 0);
}
