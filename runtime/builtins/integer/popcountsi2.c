// Counts the ones of a word, clearing one at a time.

#include "words.h"

int __popcountsi2(uint32_t x) {
  int count = 0;
  for (; x; x &= opaque(x - 1))
    ++count;
  return count;
}
