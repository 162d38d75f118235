// Locals beyond the reach of every immediate offset.

#include "check.h"

NOINLINE static void fill(volatile uint8_t *bytes, int count, int first) {
  for (int i = 0; i < count; i++)
    bytes[i] = first + i;
}

NOINLINE static int far_apart(int a, int b, int c, int d, int on_stack) {
  volatile uint8_t near[3], middle[9000], far[3];
  volatile int16_t half = (int16_t)-a;
  volatile int64_t wide = (int64_t)b << 40;
  fill(near, 3, c);
  fill(middle, 9000, d);
  fill(far, 3, on_stack);
  CHECK(half == -1 && wide == 2ll << 40);
  CHECK(middle[2047] == 3 && middle[2048] == 4 && middle[8999] == 43);
  return near[2] + far[1] + on_stack;
}

int main(void) { CHECK(OPAQUE(&far_apart)(1, 2, 3, 4, 5) == 16); }
