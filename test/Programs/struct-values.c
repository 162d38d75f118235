// Structs of many sizes passed, changed and returned by value.

#include "check.h"

#define DEFINE(n)                                                              \
  struct bytes##n {                                                            \
    uint8_t at[n];                                                             \
  };                                                                           \
  NOINLINE static struct bytes##n reversed##n(int bias, struct bytes##n b) {   \
    for (int i = 0, j = (n) - 1; i <= j; i++, j--) {                           \
      uint8_t first = b.at[i];                                                 \
      b.at[i] = b.at[j] + bias;                                                \
      b.at[j] = first + bias;                                                  \
    }                                                                          \
    return b;                                                                  \
  }                                                                            \
  static void check##n(void) {                                                 \
    struct bytes##n in;                                                        \
    for (int i = 0; i < (n); i++)                                              \
      in.at[i] = OPAQUE(i);                                                    \
    struct bytes##n out = reversed##n(OPAQUE(100), in);                        \
    for (int i = 0; i < (n); i++)                                              \
      CHECK(in.at[i] == i && out.at[i] == 99 + (n) - i);                       \
  }

DEFINE(1)
DEFINE(2)
DEFINE(3)
DEFINE(4)
DEFINE(7)
DEFINE(8)
DEFINE(13)
DEFINE(64)

struct pair {
  float x;
  int n;
};

NOINLINE static struct pair combine(struct pair a, int k, struct pair b) {
  return (struct pair){a.x - b.x, a.n * k + b.n};
}

int main(void) {
  check1(), check2(), check3(), check4();
  check7(), check8(), check13(), check64();
  struct pair p = {OPAQUE(1.5f), 2};
  p = combine(p, OPAQUE(10), combine(p, 1, (struct pair){4, 1}));
  CHECK(p.x == 4 && p.n == 23);
}
