// Deep, mutual and tail recursion.

#include "check.h"

static int ackermann(int m, int n) {
  if (m == 0)
    return n + 1;
  return ackermann(m - 1, n ? ackermann(m, n - 1) : 1);
}

static bool is_odd(unsigned n);
NOINLINE static bool is_even(unsigned n) { return n == 0 || is_odd(n - 1); }
NOINLINE static bool is_odd(unsigned n) { return n != 0 && is_even(n - 1); }

static int takeuchi(int x, int y, int z) {
  if (y >= x)
    return z;
  return takeuchi(takeuchi(x - 1, y, z), takeuchi(y - 1, z, x),
                  takeuchi(z - 1, x, y));
}

int main(void) {
  CHECK(ackermann(OPAQUE(3), 3) == 61);
  CHECK(is_even(OPAQUE(100)) && is_odd(OPAQUE(77)) && !is_odd(OPAQUE(8)));
  CHECK(takeuchi(OPAQUE(18), 12, 6) == 7);
}
