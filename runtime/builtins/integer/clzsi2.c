// Counts the leading zeros of a word, by bisection. Zero has 32.

#include "words.h"

int __clzsi2(uint32_t x) {
  int count = 32;
  for (unsigned step = 16; step; step >>= 1) {
    if (x >> step) {
      x >>= step;
      count -= step;
    }
  }
  return count - x;
}
