/* Software division and remainder must finish and be right for the most negative dividend and for operands with the top bit set. */
#include <stdint.h>

static const volatile struct {
  int32_t n, d, q, r;
} s32[] = {
    {INT32_MIN, 1, INT32_MIN, 0},
    {INT32_MIN, 4096, -524288, 0},
    {INT32_MIN, -3, 715827882, -2},
    {INT32_MIN, INT32_MIN, 1, 0},
    {INT32_MIN, INT32_MAX, -1, -1},
    {INT32_MAX, INT32_MIN, 0, INT32_MAX},
    {-7, 2, -3, -1},
    {7, -2, -3, 1},
    {16777217, 1, 16777217, 0},
};
static const volatile struct {
  uint32_t n, d, q, r;
} u32[] = {
    {0xffffffffu, 1, 0xffffffffu, 0},
    {0xffffffffu, 0x80000000u, 1, 0x7fffffffu},
    {0xfffffffeu, 0xffffffffu, 0, 0xfffffffeu},
    {0x80000000u, 3, 715827882, 2},
    {0, 5, 0, 0},
};
static const volatile struct {
  int64_t n, d, q, r;
} s64[] = {
    {INT64_MIN, 1, INT64_MIN, 0},
    {INT64_MIN, INT64_MIN, 1, 0},
    {INT64_MIN, 10, -922337203685477580ll, -8},
    {INT64_MAX, -0x100000000ll, -0x7fffffffll, 0xffffffffll},
};

int main(void) {
  for (int i = 0; i < 9; i++) {
    if (s32[i].n / s32[i].d != s32[i].q)
      return 10 + i;
    if (s32[i].n % s32[i].d != s32[i].r)
      return 20 + i;
  }
  for (int i = 0; i < 5; i++) {
    if (u32[i].n / u32[i].d != u32[i].q)
      return 30 + i;
    if (u32[i].n % u32[i].d != u32[i].r)
      return 40 + i;
  }
  for (int i = 0; i < 4; i++) {
    if (s64[i].n / s64[i].d != s64[i].q)
      return 50 + i;
    if (s64[i].n % s64[i].d != s64[i].r)
      return 60 + i;
  }
  return 0;
}
