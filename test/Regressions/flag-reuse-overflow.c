/* A signed test of a wrapped sum or difference against zero must look at the result alone, not at the overflow that made it. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

static volatile uint32_t sink;

#define TESTS(name, expr)                                                      \
  KEEP int name##_lt(uint32_t a, uint32_t b) {                                 \
    uint32_t r = expr;                                                         \
    sink = r;                                                                  \
    (void)b;                                                                   \
    return (int32_t)r < 0;                                                     \
  }                                                                            \
  KEEP int name##_le(uint32_t a, uint32_t b) {                                 \
    uint32_t r = expr;                                                         \
    sink = r;                                                                  \
    (void)b;                                                                   \
    return (int32_t)r <= 0;                                                    \
  }                                                                            \
  KEEP int name##_gt(uint32_t a, uint32_t b) {                                 \
    uint32_t r = expr;                                                         \
    (void)b;                                                                   \
    if ((int32_t)r > 0) {                                                      \
      sink = r;                                                                \
      return 1;                                                                \
    }                                                                          \
    return 0;                                                                  \
  }                                                                            \
  KEEP int name##_ge(uint32_t a, uint32_t b) {                                 \
    uint32_t r = expr;                                                         \
    (void)b;                                                                   \
    if ((int32_t)r >= 0) {                                                     \
      sink = r;                                                                \
      return 1;                                                                \
    }                                                                          \
    return 0;                                                                  \
  }
TESTS(sum, a + b)
TESTS(difference, a - b)
TESTS(step, a + 3)
TESTS(mask, a &b)

static const volatile uint32_t edge[7] = {
    0, 1, 0x7ffffffdu, 0x7fffffffu, 0x80000000u, 0x80000001u, 0xffffffffu};

#define CHECK(name, expr, code)                                                \
  {                                                                            \
    volatile uint32_t r = expr;                                                \
    int negative = (int)(r >> 31), zero = r == 0;                              \
    if (name##_lt(a, b) != negative)                                           \
      return code;                                                             \
    if (name##_le(a, b) != (negative | zero))                                  \
      return code + 1;                                                         \
    if (name##_gt(a, b) == (negative | zero))                                  \
      return code + 2;                                                         \
    if (name##_ge(a, b) == negative)                                           \
      return code + 3;                                                         \
  }

int main(void) {
  for (int i = 0; i < 7; i++)
    for (int j = 0; j < 7; j++) {
      uint32_t a = edge[i], b = edge[j];
      CHECK(sum, a + b, 10)
      CHECK(difference, a - b, 20)
      CHECK(step, a + 3, 30)
      CHECK(mask, a & b, 40)
    }
  return 0;
}
