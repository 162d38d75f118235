// 64-bit logical shift right.

#include "words.h"

uint64_t __lshrdi3(uint64_t x, int count) {
  if (count >= 32)
    return high(x) >> (count & 31);
  return join(high(x) >> count, low(x) >> count | high(x) << 1 << (31 - count));
}
