// Arguments on the stack, permuted through calls and tail calls.

#include "check.h"

typedef int64_t weigh_function(int8_t, int64_t, float, uint16_t, double, int,
                               int64_t, const int *);

NOINLINE static int64_t weigh(int8_t a, int64_t b, float c, uint16_t d,
                              double e, int f, int64_t g, const int *h) {
  return a + 2 * b + (int)(4 * c) + 8 * d + (int)(16 * e) + 32 * f + 64 * g +
         *h;
}

NOINLINE static int64_t exchange(int8_t a, int64_t b, float c, uint16_t d,
                                 double e, int f, int64_t g, const int *h) {
  return weigh((int8_t)f, g, (float)e, d, c, a, b, h);
}

NOINLINE static int rotate(int n, int a, int b, int c, int d, int e, int f) {
  return n ? rotate(n - 1, b, c, d, e, f, a)
           : a << 20 | b << 16 | c << 12 | d << 8 | e << 4 | f;
}

int main(void) {
  int extra = 1000;
  weigh_function *direct = OPAQUE(&weigh), *swapped = OPAQUE(&exchange);
  CHECK(direct(-1, 1ll << 33, 0.5f, 65535, 0.25, -2, 3, &extra) ==
        (1ll << 34) + 525413);
  CHECK(swapped(-2, 3, 0.25f, 65535, 0.5, -1, 1ll << 33, &extra) ==
        (1ll << 34) + 525413);
  CHECK(rotate(OPAQUE(8), 1, 2, 3, 4, 5, 6) == 0x345612);
}
