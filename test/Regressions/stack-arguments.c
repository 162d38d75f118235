/* Arguments that do not fit in registers must be found by the callee, also after it has made calls of its own. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

static volatile uint32_t one = 1;

KEEP uint32_t leaf(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e,
                   uint32_t f, uint32_t g) {
  return a | b << 4 | c << 8 | d << 12 | e << 16 | f << 20 | g << 24;
}
KEEP uint32_t reversed(uint32_t a, uint32_t b, uint32_t c, uint32_t d,
                       uint32_t e, uint32_t f, uint32_t g) {
  return leaf(g, f, e, d, c, b,
              a); /* a tail call must not overwrite what it has yet to read */
}
KEEP uint32_t twice(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e,
                    uint32_t f, uint32_t g) {
  uint32_t first = leaf(a, a, a, a, a, a, a);
  return leaf(a, b, c, d, e, f, g) - first;
}
KEEP uint64_t mixed(uint32_t a, uint32_t b, uint32_t c, uint64_t d, int8_t e,
                    uint64_t f, uint16_t g) {
  return (d ^ f) + (a + b + c + g) + (uint64_t)(int64_t)e;
}

int main(void) {
  uint32_t k = one;
  if (leaf(k, k + 1, k + 2, k + 3, k + 4, k + 5, k + 6) != 0x7654321u)
    return 1;
  if (reversed(k, k + 1, k + 2, k + 3, k + 4, k + 5, k + 6) != 0x1234567u)
    return 2;
  if (twice(k, k + 1, k + 2, k + 3, k + 4, k + 5, k + 6) != 0x6543210u)
    return 3;
  if (mixed(k, k, k, (uint64_t)k << 40, (int8_t)(-3 * (int32_t)k),
            (uint64_t)k << 33, (uint16_t)(0xfffeu + k)) != 0x1020000ffffull)
    return 4;
  return 0;
}
