// Variable-length arrays, alloca and over-aligned locals.

#include "check.h"

NOINLINE static int sum6(int a, int b, int c, int d, int e, const int *f) {
  return a + b + c + d + e + *f;
}

NOINLINE static int binomial(int n, int k) {
  int triangle[n + 1][n + 1];
  for (int row = 0; row <= n; row++)
    for (int i = 0; i <= row; i++)
      triangle[row][i] = i == 0 || i == row
                             ? 1
                             : triangle[row - 1][i - 1] + triangle[row - 1][i];
  return triangle[n][k];
}

// Each pass must give its array back, or the stack runs out.
NOINLINE static int repeat(int passes, int length) {
  int total = 0;
  while (passes--) {
    int scratch[length];
    scratch[0] = scratch[length - 1] = passes;
    total += OPAQUE(&sum6)(1, 2, 3, 4, scratch[length - 1], scratch);
  }
  return total;
}

NOINLINE static void check_aligned(int bytes) {
  _Alignas(64) char fixed[3] = {1, 2, 3};
  char *grown = __builtin_alloca(bytes);
  for (int i = 0; i < bytes; i++)
    OPAQUE(grown)[i] = 9;
  CHECK((uintptr_t)OPAQUE(fixed) % 64 == 0 &&
        (uintptr_t)OPAQUE(grown) % 8 == 0);
  CHECK(OPAQUE(fixed)[0] == 1 && OPAQUE(fixed)[2] == 3);
}

int main(void) {
  CHECK(binomial(OPAQUE(20), 10) == 184756);
  CHECK(repeat(OPAQUE(100), OPAQUE(301)) == 10900);
  check_aligned(OPAQUE(13));
}
