// 64-bit arithmetic shift right.

#include "words.h"

int64_t __ashrdi3(int64_t x, int count) {
  int32_t top = high(x);
  if (count >= 32)
    return top >> (count & 31);
  return join(top >> count, low(x) >> count | high(x) << 1 << (31 - count));
}
