// rand, with newlib's sequence but without its state on the heap.

#include "libc.h"
#include <stdlib.h>

static uint64_t state = 1;

WEAK void srand(unsigned seed) { state = seed; }

WEAK int rand(void) {
  // Knuth's multiplier for a modulus of 2^64.
  state = state * 6364136223846793005u + 1;
  return high(state) & RAND_MAX;
}
