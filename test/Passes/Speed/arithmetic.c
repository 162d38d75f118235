// What loops do inline, and the fast helpers, give what the plain routines give.
//
// DEFINE: %{check} = -mlocal-memory=128K -mllvm -verify-machineinstrs %s -o %t && eze-run %t
// RUN: eze-cc -O3 -ffast-math %{check}
// RUN: eze-cc -O2 -ffast-math -mfp-mode=int %{check}
// RUN: eze-cc -O2 -ffast-math -mfp-mode=truncate %{check}

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { N = 96 };
static uint32_t words[N];
static float reals[N];
static int failures;

#define PLAIN __attribute__((optnone)) static

PLAIN void expect(int holds, const char *name, int i, int j) {
  if (!holds && ++failures < 10)
    printf("%s: wrong at %d, %d\n", name, i, j);
}

// The expression is of a, which changes, and of b, which does not.
#define TEST(name, In, inputs, Out, expression, agrees)                        \
  __attribute__((noinline)) static void name(Out *to, In b, int n) {           \
    for (int i = 0; i < n; i++) {                                              \
      In a = (In)inputs[i];                                                    \
      to[i] = (Out)(expression);                                               \
    }                                                                          \
  }                                                                            \
  __attribute__((constructor)) PLAIN void test_##name(void) {                  \
    Out results[N];                                                            \
    for (int j = 0; j < N; j += 3) {                                           \
      In b = (In)inputs[j] ? (In)inputs[j] : 1;                                \
      name(results, b, N);                                                     \
      for (int i = 0; i < N; i++) {                                            \
        In a = (In)inputs[i];                                                  \
        Out got = results[i], wanted = (Out)(expression);                      \
        expect(agrees, #name, i, j);                                           \
      }                                                                        \
    }                                                                          \
  }
#define EXACT(name, Type, expression)                                          \
  TEST(name, Type, words, uint64_t, expression, got == wanted)
#define BY(n)                                                                  \
  EXACT(unsigned_by_##n, uint32_t, a / n * 3 + a % n)                          \
  EXACT(signed_by_##n, int32_t, a / n ^ a % n)                                 \
  EXACT(short_by_##n, uint16_t, a / n)

BY(3)
BY(7)
BY(14)
BY(1000)
BY(2147483647)
EXACT(unsigned_invariant, uint32_t, (uint64_t)(a / b) << 32 | a % b)
EXACT(signed_invariant, int32_t, (a | 1) / b ^ (a | 1) % b)
EXACT(unsigned_varying, uint32_t, (uint64_t)(b / (a + !a)) << 32 | b % (a + !a))
EXACT(signed_varying, int32_t, (b | 1) / (a + !a) ^ (b | 1) % (a + !a) << 8)
EXACT(unsigned_product, uint32_t, (uint64_t)a *b)
EXACT(signed_product, int32_t, (int64_t)a *b)
EXACT(long_product, int32_t, ((uint64_t)a << 13) * (0x123456789ULL ^ b))
EXACT(shifts, int32_t,
      ((uint64_t)a << (b & 63)) + ((int64_t)((uint64_t)b << 20) >> (a & 63)) +
          ((uint64_t)b >> (a & 63)))
EXACT(distance, int32_t, __builtin_abs((a >> 1) - (b >> 2)))
EXACT(among_floats, int32_t, (float)((a >> 19) * (b >> 19)) > (float)(b >> 8))

TEST(truncation, float, reals, int32_t, a * 0.5F, got == wanted)
TEST(signs, float, reals, int32_t,
     (a < 0) + 2 * (a <= 0) + 4 * (a > 0) + 8 * (a >= 0), got == wanted)
TEST(bounds, float, reals, int32_t,
     (a < 3) + 2 * (a <= -3) + 4 * (a > -3) + 8 * (a >= 3) + 16 * (a < -3) +
         32 * (a <= 3),
     got == wanted)
#define NEAR (fabsf(got - wanted) <= fabsf(wanted) / (1 << 22))
TEST(quotient, float, reals, float, b / (a ? a : 1), NEAR)
TEST(root, float, reals, float, sqrtf(fabsf(a)), NEAR)

__attribute__((constructor(101))) PLAIN void prepare(void) {
  uint32_t x = 1;
  for (int i = 0; i < N; i++, x = x * 1103515245 + 12345) {
    uint32_t power = 1U << (31 - i / 2 % 32);
    words[i] = i < 64 ? power - i % 2 : i % 2 ? x >> i % 29 : -(x >> i % 29);
    reals[i] = i < 32 ? (float)(i - 16) / 2 : (float)(int)words[i] / 3;
  }
  words[6] = UINT32_MAX;
  words[9] = 0x7fffff81;
  reals[1] = -0.0F;
}

__attribute__((noinline)) static void fill(char *to, int size) {
  memset(to, size + 128, size);
}
__attribute__((noinline)) static void copy(char *to, const char *from,
                                           int size) {
  memcpy(to, from, size);
}

PLAIN void test_memory(int at, int size) {
  _Alignas(8) char bytes[96] = {0};
  const char *from = (const char *)(words + 64) + size % 8;
  fill(bytes + at, size);
  for (int i = 0; i < 96; i++)
    expect(bytes[i] == (char)(i >= at && i < at + size ? size + 128 : 0),
           "memset", at, size);
  for (const char *end = from + 8; from < end; from += 3) {
    copy(bytes + at, from, size);
    for (int i = 0; i < 96; i++)
      expect(bytes[i] == (i >= at && i < at + size ? from[i - at] : 0),
             "memcpy", at, size);
  }
}

int main(void) {
  for (int i = 0; i < 8 * 80; i++)
    test_memory(i % 8, i / 8);
  return failures != 0;
}
