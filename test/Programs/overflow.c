// The overflow builtins, against arithmetic in a wider type.

#include "check.h"

#define CHECK_OPERATION(type, wide, name, op)                                  \
  do {                                                                         \
    type result;                                                               \
    wide exact = (wide)(type)a op(wide)(type) b;                               \
    bool overflowed = __builtin_##name##_overflow((type)a, (type)b, &result);  \
    CHECK(result == (type)exact && overflowed == (result != exact));           \
  } while (0)

static void check_pair(uint32_t a, uint32_t b) {
  CHECK_OPERATION(int32_t, int64_t, add, +);
  CHECK_OPERATION(int32_t, int64_t, sub, -);
  CHECK_OPERATION(int32_t, int64_t, mul, *);
  CHECK_OPERATION(uint32_t, uint64_t, add, +);
  CHECK_OPERATION(uint32_t, uint64_t, sub, -);
  CHECK_OPERATION(uint32_t, uint64_t, mul, *);
  CHECK_OPERATION(int16_t, int32_t, mul, *);
  CHECK_OPERATION(uint8_t, int32_t, add, +);
}

int main(void) {
  static const volatile uint32_t edges[] = {
      0, 1, 2, 0xffff, 0x10000, 46341, 0x7fffffff, 0x80000000, -2, -1};
  for (int i = 0; i < COUNT(edges); i++)
    for (int j = 0; j < COUNT(edges); j++)
      check_pair(edges[i], edges[j]);
  int64_t product;
  CHECK(!__builtin_mul_overflow(OPAQUE(-(1ll << 32)), 1ll << 31, &product));
  CHECK(__builtin_mul_overflow(OPAQUE(1ll << 32), 1ll << 31, &product));
}
