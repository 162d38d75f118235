/* Some 45 KB of code and 24 KB of constants, of which a run uses a little often. */
#include <stdio.h>
#include <stdlib.h>

static volatile unsigned sink;

#define STEP(n) sink = x = (x ^ (0x10001U * (n))) + (x >> ((n) % 13 + 1));
#define LOW(n) STEP(n##0) STEP(n##1) STEP(n##2) STEP(n##3) STEP(n##4)
#define HIGH(n) STEP(n##5) STEP(n##6) STEP(n##7) STEP(n##8) STEP(n##9)
#define TEN(n) LOW(n) HIGH(n)
#define COLD(n)                                                                \
  __attribute__((noinline)) static unsigned cold##n(unsigned x) {              \
    TEN(n##0) TEN(n##1) TEN(n##2) TEN(n##3) return x;                          \
  }
#define EACH(F, n)                                                             \
  F(n##0)                                                                      \
  F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7) F(n##8) F(n##9)
#define ALL(F)                                                                 \
  EACH(F, 1) EACH(F, 2) EACH(F, 3) EACH(F, 4) EACH(F, 5) EACH(F, 6) EACH(F, 7)
#define NAME(n) cold##n,

ALL(COLD)
static unsigned (*const colds[])(unsigned) = {ALL(NAME)};

static const unsigned first_table[3000] = {[0 ... 2999] = 0x12345, [7] = 1};
static const unsigned second_table[3000] = {[0 ... 2999] = 0x54321, [9] = 2};

__attribute__((noinline)) static unsigned HOT(unsigned x,
                                              const unsigned *table) {
  return (x * 5) + table[x % 16];
}

int main(int use_second) {
  unsigned x = 1;
  for (int i = 0; i < sizeof colds / sizeof *colds; i++)
    x = colds[i](x);
  for (int i = 0; i < 2000; i++)
    x = HOT(x, use_second ? second_table : first_table);
  printf("%x\n", x);
  return 0;
}
