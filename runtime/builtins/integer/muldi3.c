// 64-bit multiplication, from products of 16-bit halves: the chip's multiply
// gives only the low word.

#include "words.h"

uint64_t __muldi3(uint64_t a, uint64_t b) {
  uint32_t a0 = low(a) & 0xffff, a1 = opaque(low(a) >> 16);
  uint32_t b0 = low(b) & 0xffff, b1 = low(b) >> 16;
  uint32_t first = a1 * b0 + (a0 * b0 >> 16);
  uint32_t second = a0 * b1 + (first & 0xffff);
  uint32_t carries = (first >> 16) + (second >> 16);
  return join(carries + a1 * b1 + high(a) * low(b) + low(a) * high(b),
              low(a) * low(b));
}
