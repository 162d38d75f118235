// The shift that remembers whether it lost anything.

#include "soft.h"

uint64_t __soft_shift_right(uint64_t significand, int count) {
  if (count > 63)
    count = 63;
  while (--count >= 0)
    significand = significand >> 1 | (significand & 1);
  return significand;
}
