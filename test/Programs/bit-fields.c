// Signed, unsigned, wide and packed bit-fields keep their neighbours.

#include "check.h"

struct fields {
  unsigned low : 3;
  int delta : 7;
  bool flag : 1;
  long long wide : 40;
  unsigned : 0;
  unsigned top : 31;
};

struct __attribute__((packed)) straddling {
  unsigned char before : 5;
  unsigned long long middle : 61;
  int after : 6;
};

NOINLINE static void step(struct fields *f) {
  f->low++;
  f->delta -= 10;
  f->flag = !f->flag;
  f->wide *= -3;
  f->top >>= 1;
}

NOINLINE static void invert(struct straddling *s) { s->middle = ~s->middle; }

int main(void) {
  struct fields f = {OPAQUE(7), -50, false, 0x1234567890, 0x7fffffff};
  step(OPAQUE(&f));
  CHECK(f.low == 0 && f.delta == -60 && f.flag);
  CHECK(f.wide == -0x369d0369b0 && f.top == 0x3fffffff);
  struct straddling s[2] = {{0}, {21, OPAQUE(1), -32}};
  invert(OPAQUE(&s[1]));
  CHECK(s[1].before == 21 && s[1].after == -32 && sizeof s == 18);
  CHECK(s[1].middle == (1ull << 61) - 2);
}
