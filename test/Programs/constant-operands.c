// Multiplying and dividing by constants must match doing so by variables.

#include "check.h"

#define BY(k)                                                                  \
  CHECK(x *(k) == x * OPAQUE(k));                                              \
  CHECK(x / (k) == x / OPAQUE(k) && x % (k) == x % OPAQUE(k));                 \
  CHECK(s / (k) == s / OPAQUE(k) && s % (k) == s % OPAQUE(k));                 \
  CHECK((x & (k)) == (x & OPAQUE(k)) && x + (k) == x + OPAQUE(k))

static void check_value(uint32_t x) {
  int32_t s = (int32_t)x;
  BY(2);
  BY(3);
  BY(7);
  BY(10);
  BY(255);
  BY(1024);
  BY(65535);
  BY(65537);
  BY(-4);
  BY(-1000);
  BY(INT32_MIN);
}

int main(void) {
  uint32_t seed = OPAQUE(3);
  for (int i = 0; i < 32; i++) {
    check_value(next_random(&seed) >> i);
    check_value(OPAQUE(~0u) << i);
  }
}
