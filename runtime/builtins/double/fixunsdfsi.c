// double to unsigned.

#include "truncate.h"

uint32_t __fixunsdfsi(double x) {
  uint64_t bits = double_bits(x);
  return truncate32(high(bits << 11), double_power(bits), high(bits), 0);
}
