// The N queens problem: recursion with values live across calls.

#include "check.h"

static int solutions(unsigned all, unsigned files, unsigned left,
                     unsigned right) {
  if (files == all)
    return 1;
  int count = 0;
  for (unsigned free = all & ~(files | left | right); free; free &= free - 1) {
    unsigned square = free & -free;
    count += solutions(all, files | square, (left | square) << 1,
                       (right | square) >> 1);
  }
  return count;
}

int main(void) {
  static const int known[] = {1, 1, 0, 0, 2, 10, 4, 40, 92};
  for (int n = 0; n < COUNT(known); n++)
    CHECK(solutions(OPAQUE((1u << n) - 1), 0, 0, 0) == known[n]);
}
