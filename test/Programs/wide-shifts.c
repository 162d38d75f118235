// 64-bit shifts by every count, against shifts of one bit at a time.

#include "check.h"

#define BY_CONSTANT(n)                                                         \
  if (count == (n))                                                            \
  CHECK(x << (n) == left && x >> (n) == right &&                               \
        (int64_t)x >> (n) == arithmetic)

static void check_shifts(uint64_t x) {
  uint64_t left = x, right = x;
  int64_t arithmetic = (int64_t)x;
  for (int count = 0; count < 64; count++) {
    CHECK(x << OPAQUE(count) == left);
    CHECK(x >> OPAQUE(count) == right);
    CHECK((int64_t)x >> OPAQUE(count) == arithmetic);
    BY_CONSTANT(7);
    BY_CONSTANT(31);
    BY_CONSTANT(32);
    BY_CONSTANT(33);
    BY_CONSTANT(63);
    left += left;
    right /= 2;
    arithmetic >>= 1;
  }
}

int main(void) {
  check_shifts(OPAQUE(0x8123456789abcdefull));
  check_shifts(OPAQUE(0x7edcba9876543211ull));
}
