// 64-bit arithmetic, bit counts and conversions from integers.
// RUN: %compare_with_host

#include "compare.h"
#include "edges.h"

int __clzdi2(uint64_t), __ctzdi2(uint64_t), __ffsdi2(uint64_t),
    __ffssi2(uint32_t);
int __clrsbdi2(int64_t), __clrsbsi2(int32_t), __popcountdi2(uint64_t);
int __paritydi2(uint64_t), __paritysi2(uint32_t);
int __cmpdi2(int64_t, int64_t), __ucmpdi2(uint64_t, uint64_t);
uint32_t __bswapsi2(uint32_t);
uint64_t __bswapdi2(uint64_t), __negdi2(uint64_t);
uint64_t __ashldi3(uint64_t, int), __lshrdi3(uint64_t, int);
int64_t __ashrdi3(int64_t, int), __divmoddi4(int64_t, int64_t, int64_t *);

/// For a helper that our code generator might not call by itself.
#define EXPECT_HELPER(call, meaning)                                           \
  expect_bits(#call, CHIP_OR_HOST(call, meaning))

static void check_arithmetic(uint64_t a, uint64_t b) {
  int64_t c = a, d = b, rest;
  EXPECT_BITS(a * b);
  if (b) {
    EXPECT_BITS(a / b);
    EXPECT_BITS(a % b);
  }
  if (b && !(c == INT64_MIN && d == -1)) {
    EXPECT_BITS(c / d);
    EXPECT_BITS(c % d);
    EXPECT_HELPER(__divmoddi4(c, d, &rest), c / d);
    EXPECT_HELPER(rest, c % d);
  }
  EXPECT_HELPER(__ashldi3(a, b & 63), a << (b & 63));
  EXPECT_HELPER(__lshrdi3(a, b & 63), a >> (b & 63));
  EXPECT_HELPER(__ashrdi3(c, b & 63), c >> (b & 63));
  EXPECT_HELPER(__negdi2(a), -a);
  EXPECT_HELPER(__cmpdi2(c, d), c < d ? 0 : c == d ? 1 : 2);
  EXPECT_HELPER(__ucmpdi2(a, b), a < b ? 0 : a == b ? 1 : 2);
}

static void check_bits(uint64_t a) {
  uint32_t word = a;
  EXPECT_BITS(__builtin_clzg(word, 32));
  EXPECT_BITS(__builtin_ctzg(word, 32));
  EXPECT_BITS(__builtin_popcount(word));
  EXPECT_HELPER(__clzdi2(a), __builtin_clzg(a, 64));
  EXPECT_HELPER(__ctzdi2(a), __builtin_ctzg(a, 64));
  EXPECT_HELPER(__ffssi2(word), __builtin_ffs(word));
  EXPECT_HELPER(__ffsdi2(a), __builtin_ffsll(a));
  EXPECT_HELPER(__clrsbsi2(word), __builtin_clrsb(word));
  EXPECT_HELPER(__clrsbdi2(a), __builtin_clrsbll(a));
  EXPECT_HELPER(__popcountdi2(a), __builtin_popcountll(a));
  EXPECT_HELPER(__paritysi2(word), __builtin_parity(word));
  EXPECT_HELPER(__paritydi2(a), __builtin_parityll(a));
  EXPECT_HELPER(__bswapsi2(word), __builtin_bswap32(word));
  EXPECT_HELPER(__bswapdi2(a), __builtin_bswap64(a));
}

static void check_conversions(uint64_t a) {
  EXPECT_DOUBLE((double)(int32_t)a);
  EXPECT_DOUBLE((double)(uint32_t)a);
  EXPECT_DOUBLE((double)(int64_t)a);
  EXPECT_DOUBLE((double)a);
  EXPECT_FLOAT((float)(uint32_t)a);
  EXPECT_FLOAT((float)(int64_t)a);
  EXPECT_FLOAT((float)a);
}

static void check(uint64_t a, uint64_t b) {
  check_arithmetic(inputs[0] = a, inputs[1] = b);
  check_bits(a);
  check_conversions(a);
}

int main(void) {
  FOR_EDGE_PAIRS(integer_edges, check);
  for (int i = 0; i < CASES; ++i) {
    uint64_t a = random64();
    check(a, random64());
  }
  return finish();
}
