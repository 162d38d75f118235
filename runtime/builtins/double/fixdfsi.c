// double to int.

#include "truncate.h"

int32_t __fixdfsi(double x) {
  uint64_t bits = double_bits(x);
  return truncate32(high(bits << 11), double_power(bits), high(bits), 1);
}
