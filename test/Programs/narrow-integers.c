// Bytes and halfwords must wrap and extend by their own signedness.

#include "check.h"

NOINLINE static int8_t add_signed(int8_t a, int8_t b) {
  return (int8_t)(a + b);
}
NOINLINE static uint8_t add_unsigned(uint8_t a, uint8_t b) { return a + b; }
NOINLINE static int16_t negate(int16_t a) { return (int16_t)-a; }

NOINLINE static int16_t saturate(int32_t value) {
  return (int16_t)(value > INT16_MAX   ? INT16_MAX
                   : value < INT16_MIN ? INT16_MIN
                                       : value);
}

// The loaded value reaches its use from either of two blocks.
NOINLINE static int pick(const volatile uint8_t *bytes,
                         const volatile int16_t *halves, bool first) {
  uint16_t value = first ? *bytes : *halves;
  return value >> 4;
}

int main(void) {
  CHECK(add_signed(OPAQUE(100), 100) == -56);
  CHECK(add_unsigned(OPAQUE(200), 100) == 44);
  CHECK(negate(OPAQUE(INT16_MIN)) == INT16_MIN);
  CHECK(saturate(OPAQUE(40000)) == 32767 && saturate(OPAQUE(-40000)) == -32768);
  CHECK(saturate(OPAQUE(-5)) == -5);
  uint8_t byte = 0xf0;
  int16_t half = -16;
  CHECK(pick(&byte, &half, OPAQUE(true)) == 0xf);
  CHECK(pick(&byte, &half, OPAQUE(false)) == 0xfff);
  int steps = 0;
  for (uint8_t wrapping = OPAQUE(250); wrapping != 3; wrapping += 3)
    steps++;
  CHECK(steps == 3);
}
