// A float to an integer power, by squaring.

#include "words.h"

float __powisf2(float x, int power) {
  float result = 1;
  for (uint32_t bits = magnitude32(power);; x *= x) {
    if (bits & 1)
      result *= x;
    if (!(bits >>= 1))
      return power < 0 ? 1 / result : result;
  }
}
