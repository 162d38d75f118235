// double to long long.

#include "truncate.h"

int64_t __fixdfdi(double x) {
  uint64_t bits = double_bits(x);
  return truncate64(bits << 11, double_power(bits), high(bits), 1);
}
