// unsigned to float, by the FPU's signed conversion.

#include "words.h"

float __floatunsisf(uint32_t x) {
  if ((int32_t)x >= 0)
    return (int32_t)opaque(x);
  float half = (int32_t)opaque(x >> 1 | (x & 1));
  return half + half;
}
