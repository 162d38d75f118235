// Switches that are negative, wide, ranged, or that fall through.

#include "check.h"

static volatile int calls;

NOINLINE static int note(int value) { return calls++, value; }

NOINLINE static int around_zero(int n) {
  switch (n) {
  case -3:
    return note(7);
  case -2:
    return note(1) + 1;
  case -1:
    return note(5) * 2;
  case 1:
    return note(9) ^ 3;
  case 2:
    return -note(4);
  case 3:
    return note(note(6));
  default:
    return 0;
  }
}

NOINLINE static int wide(uint64_t n) {
  switch (n) {
  case 0:
    return 1;
  case 1ull << 32:
    return 2;
  case 1ull << 63:
    return 3;
  case 1000 ... 70000:
    return 4;
  default:
    return 5;
  }
}

// Duff's device.
NOINLINE static int sum(const short *v, int n) {
  int total = 0, rounds = (n + 3) / 4;
  switch (n % 4) {
  case 0:
    do {
      total += *v++;
    case 3:
      total += *v++;
    case 2:
      total += *v++;
    case 1:
      total += *v++;
    } while (--rounds);
  }
  return total;
}

int main(void) {
  static const int expected[] = {0, 7, 2, 10, 0, 10, -4, 6, 0};
  for (int n = -4; n <= 4; n++)
    CHECK(around_zero(OPAQUE(n)) == expected[n + 4]);
  CHECK(around_zero(OPAQUE(INT32_MIN)) == 0 && calls == 7);
  CHECK(wide(OPAQUE(0)) == 1 && wide(OPAQUE(1ull << 32)) == 2);
  CHECK(wide(OPAQUE(1ull << 63)) == 3 && wide(OPAQUE(70000)) == 4);
  CHECK(wide(OPAQUE(999)) == 5 && wide(OPAQUE((1ull << 32) + 1000)) == 5);
  static const short terms[] = {-1, -2, -3, -4, -5, -6, -7, -8, -9};
  for (int n = 1; n <= 9; n++)
    CHECK(sum(terms, OPAQUE(n)) == -n * (n + 1) / 2);
}
