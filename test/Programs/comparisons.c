// Every integer comparison, as a value and as a branch, on ranked edges.

#include "check.h"

static volatile int taken;

#define RELATION(op)                                                           \
  (taken = 0, a op b ? taken = 1 : 0, CHECK(taken == (i op j)),                \
   taken = a op b, CHECK(taken == (i op j)))

#define CHECK_ORDER(type, ...)                                                 \
  do {                                                                         \
    static const volatile type rising[] = {__VA_ARGS__};                       \
    for (int i = 0; i < COUNT(rising); i++)                                    \
      for (int j = 0; j < COUNT(rising); j++) {                                \
        type a = rising[i], b = rising[j];                                     \
        RELATION(<), RELATION(<=), RELATION(==);                               \
        RELATION(>), RELATION(>=), RELATION(!=);                               \
      }                                                                        \
  } while (0)

int main(void) {
  CHECK_ORDER(int8_t, INT8_MIN, -1, 0, 1, INT8_MAX);
  CHECK_ORDER(uint16_t, 0, 1, 0x7fff, 0x8000, 0xffff);
  CHECK_ORDER(int32_t, INT32_MIN, -1025, -1, 0, 1, INT32_MAX);
  CHECK_ORDER(uint32_t, 0, 1, 0x7fffffff, 0x80000000, 0xffffffff);
  CHECK_ORDER(int64_t, INT64_MIN, -0x100000000, -1, 0, 0x7fffffff, 0x80000000,
              0x100000000, INT64_MAX);
  CHECK_ORDER(uint64_t, 0, 0xffffffff, 0x100000000, INT64_MAX, 1ull << 63,
              UINT64_MAX);
}
