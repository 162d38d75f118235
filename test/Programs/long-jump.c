// setjmp and longjmp out of deep calls keep the caller's registers.

#include "check.h"
#include <setjmp.h>

static jmp_buf escape;

NOINLINE static int descend(int depth, int a, int b, int code) {
  if (depth == 0)
    longjmp(escape, code);
  return OPAQUE(&descend)(depth - 1, b + 1, a ^ b, code) + a * b + depth;
}

NOINLINE static int catch_code(int code) {
  switch (setjmp(escape)) {
  case 0:
    return descend(10, 1, 2, code);
  case 1:
    return 100;
  case 42:
    return 200;
  default:
    return 300;
  }
}

int main(void) {
  int a = OPAQUE(3), b = OPAQUE(5), c = OPAQUE(7), d = OPAQUE(11);
  CHECK(catch_code(42) == 200);
  CHECK(catch_code(0) == 100);
  CHECK(catch_code(-1) == 300);
  CHECK(a == 3 && b == 5 && c == 7 && d == 11);
}
