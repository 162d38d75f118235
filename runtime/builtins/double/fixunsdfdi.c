// double to unsigned long long.

#include "truncate.h"

uint64_t __fixunsdfdi(double x) {
  uint64_t bits = double_bits(x);
  return truncate64(bits << 11, double_power(bits), high(bits), 0);
}
