/* A function that multiplies only on some paths must leave the arithmetic mode as it found it on every path. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

static uint32_t mode_bits(void) {
  uint32_t v = 0;
#ifdef __epiphany__
  __asm__ volatile("movfs %0, config" : "=r"(v) : : "memory");
#endif
  return v & 0x000e0001u; /* arithmetic mode and rounding */
}

KEEP uint32_t product(const volatile uint32_t *v, uint32_t n) {
  uint32_t p = 1;
  for (uint32_t i = 0; i < n; i++)
    p *= v[i];
  return p;
}

KEEP uint32_t one_arm(uint32_t pick, uint32_t a, uint32_t b) {
  return pick ? a * b : a ^ b;
}

KEEP float add(float a, float b) { return a + b; }

static volatile uint32_t factor[3] = {70001, 90007, 13};
static volatile float x = 1.5f, y = 2.25f;

int main(void) {
  static const uint32_t want[4] = {1, 70001, 70001u * 90007u,
                                   70001u * 90007u * 13u};
  for (volatile uint32_t n = 0; n < 4; n++) {
    uint32_t before = mode_bits();
    uint32_t got = product(factor, n);
    if (mode_bits() != before)
      return 1;
    if (got != want[n])
      return 2;
    if (add(x, y) != 3.75f)
      return 3;
    before = mode_bits();
    got = one_arm(n & 1, factor[0], factor[2]);
    if (mode_bits() != before)
      return 4;
    if (got != ((n & 1) ? 910013u : (70001u ^ 13u)))
      return 5;
    if (add(x, y) != 3.75f)
      return 6;
  }
  return 0;
}
