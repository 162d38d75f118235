// Fixed-point sine and cosine: arithmetic shifts and selects.

#include "check.h"

static void sine_cosine(int32_t angle, int32_t *sine, int32_t *cosine) {
  static const int32_t arctangents[] = {51472, 30386, 16055, 8150, 4091, 2047,
                                        1024,  512,   256,   128,  64,   32,
                                        16,    8,     4,     2};
  int32_t x = 39797, y = 0;
  for (int i = 0; i < COUNT(arctangents); i++) {
    int32_t dx = y >> i, dy = x >> i;
    x += angle < 0 ? dx : -dx;
    y += angle < 0 ? -dy : dy;
    angle += angle < 0 ? arctangents[i] : -arctangents[i];
  }
  *sine = y;
  *cosine = x;
}

int main(void) {
  int32_t sine, cosine;
  sine_cosine(OPAQUE(-34315), &sine, &cosine); // 30 degrees, in Q16 radians
  CHECK(abs(sine + 32768) < 8 && abs(cosine - 56756) < 8);
  for (int32_t angle = OPAQUE(-100000); angle < 100000; angle += 7001) {
    sine_cosine(angle, &sine, &cosine);
    int64_t norm = (int64_t)sine * sine + (int64_t)cosine * cosine;
    CHECK(llabs(norm - (1ll << 32)) < 1 << 21);
  }
}
