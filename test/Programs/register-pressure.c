// More live values than registers, across a call.

#include "check.h"

#define EIGHT(X, n)                                                            \
  X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7)
// The numbers 0 to 71, in octal.
// clang-format off
#define ALL(X)                                                                 \
  EIGHT(X, 0) EIGHT(X, 01) EIGHT(X, 02) EIGHT(X, 03) EIGHT(X, 04)              \
  EIGHT(X, 05) EIGHT(X, 06) EIGHT(X, 07) EIGHT(X, 010)
// clang-format on
#define LOAD(n) uint32_t v##n = values[n];
#define MIX(n) hash = (hash << 5 | hash >> 27) + v##n;

static volatile uint32_t values[72];

NOINLINE static void refill(uint32_t seed) {
  for (int i = 0; i < COUNT(values); i++)
    values[i] = next_random(&seed);
}

NOINLINE static uint32_t hash_then_refill(uint32_t seed) {
  ALL(LOAD)
  OPAQUE (&refill)(seed);
  uint32_t hash = 0;
  ALL(MIX)
  return hash;
}

int main(void) {
  refill(OPAQUE(1));
  uint32_t expected = 0;
  for (int i = 0; i < COUNT(values); i++)
    expected = (expected << 5 | expected >> 27) + values[i];
  CHECK(hash_then_refill(2) == expected);
  CHECK(hash_then_refill(3) != expected);
}
