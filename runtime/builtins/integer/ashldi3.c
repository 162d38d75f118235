// 64-bit shift left.

#include "words.h"

uint64_t __ashldi3(uint64_t x, int count) {
  if (count >= 32)
    return join(low(x) << (count & 31), 0);
  return join(high(x) << count | low(x) >> 1 >> (31 - count), low(x) << count);
}
