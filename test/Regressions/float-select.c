/* Choosing between two values on any float comparison must compile and be right, also for NaN, infinities, signed zeros and near neighbours. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

KEEP float if_less(float a, float b, float y, float n) { return a < b ? y : n; }
KEEP float if_not_at_most(float a, float b, float y, float n) {
  return !(a <= b) ? y : n;
}
KEEP float if_equal(float a, float b, float y, float n) {
  return a == b ? y : n;
}
KEEP float if_not_at_least(float a, float b, float y, float n) {
  return !(a >= b) ? y : n;
}

union bits {
  uint32_t u;
  float f;
};

/* In rising order; equal ranks compare equal and rank 0 is unordered. No input is subnormal. */
static const volatile struct {
  uint32_t bits, rank;
} value[] = {
    {0xff800000u, 1}, {0xff7fffffu, 2}, {0xbf800000u, 3}, {0x80000000u, 4},
    {0x00000000u, 4}, {0x00800000u, 5}, {0x00800001u, 6}, {0x3f800000u, 7},
    {0x7f7fffffu, 8}, {0x7f800000u, 9}, {0x7fc00000u, 0}, {0xffc00000u, 0},
};

static int yes(float f) {
  union bits b;
  b.f = f;
  return b.u == 0x40000000u;
}

int main(void) {
  for (int i = 0; i < 12; i++)
    for (int j = 0; j < 12; j++) {
      union bits a = {value[i].bits}, b = {value[j].bits};
      uint32_t p = value[i].rank, q = value[j].rank;
      int ordered = p && q;
      if (yes(if_less(a.f, b.f, 2.0f, 3.0f)) != (ordered && p < q))
        return 1;
      if (yes(if_not_at_most(a.f, b.f, 2.0f, 3.0f)) != (!ordered || p > q))
        return 2;
      if (yes(if_equal(a.f, b.f, 2.0f, 3.0f)) != (ordered && p == q))
        return 3;
      if (yes(if_not_at_least(a.f, b.f, 2.0f, 3.0f)) != (!ordered || p < q))
        return 4;
    }
  return 0;
}
