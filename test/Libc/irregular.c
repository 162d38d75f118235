// The helpers that GCC's code calls in its own way give the right answers, and
// change no register that it expects to be kept.
// RUN: eze-cc -DCASES=%cases -w -I %S/Inputs %s %S/Inputs/call-irregular.s -o %t
// RUN: eze-run %t

#include "check.h"
#include "compare.h"
#include "edges.h"

typedef void helper(void);
helper __divsi3, __udivsi3, __modsi3, __umodsi3;
helper __eqsf2, __gtesf2, __ordsf2, __uneqsf2, __fast_recipsf2;
void call_irregular(helper *function, uint32_t *registers);

#define R(n) (1u << (n))
#define SCRATCH (R(12) | R(16) | R(17))

static uint32_t registers[64];

/// `changed` has a bit for each register that may change.
static uint32_t call(helper *function, uint32_t a, uint32_t b,
                     uint32_t changed) {
  for (int i = 2; i < 63; ++i)
    registers[i] = ~i;
  registers[0] = a;
  registers[1] = b;
  call_irregular(function, registers);
  changed |= R(13);
  for (int i = 0; i < 63; ++i, changed >>= 1)
    REQUIRE(changed & 1 || registers[i] == (i == 0 ? a : i == 1 ? b : ~i));
  REQUIRE(registers[63] == (uintptr_t)function);
  return registers[0];
}

static void check_division(uint32_t a, uint32_t b) {
  if (!b)
    return;
  int32_t c = a, d = b;
  REQUIRE(call(__udivsi3, a, b, R(0) | R(1) | SCRATCH | R(18)) == a / b);
  REQUIRE(call(__umodsi3, a, b, R(0) | R(2) | SCRATCH) == a % b);
  if (c == INT32_MIN && d == -1)
    return;
  REQUIRE(call(__divsi3, c, d, R(0) | R(1) | SCRATCH | R(18) | R(19) | R(20)) ==
          c / d);
  REQUIRE(call(__modsi3, c, d, R(0) | R(2) | SCRATCH | R(18) | R(19)) == c % d);
}

static int flag(int bit) { return registers[13] >> bit & 1; }
static int eq(void) { return flag(4); }
static int gte(void) { return flag(5) == flag(7); }
static int lteu(void) { return !flag(6) || eq(); }

static void check_comparisons(float x, float y) {
  uint32_t a = float_bits(x), b = float_bits(y);
  // Software doubles, where denormals count.
  volatile double c = x, d = y;
  call(__eqsf2, a, b, R(12));
  REQUIRE(eq() == (c == d));
  call(__gtesf2, a, b, R(12));
  REQUIRE(gte() == (c >= d) && (gte() && !eq()) == (c > d));
  call(__ordsf2, a, b, R(12) | R(16));
  REQUIRE(lteu() == !isunordered(c, d));
  call(__uneqsf2, a, b, R(12) | R(16));
  REQUIRE(lteu() == !islessgreater(c, d));
}

static void check_reciprocal(float x) {
  uint32_t result =
      call(__fast_recipsf2, float_bits(x), (uintptr_t)__fast_recipsf2,
           R(0) | R(1) | SCRATCH | R(18) | R(19) | R(20));
  REQUIRE(result - float_bits(1 / x) + 1 <= 2);
}

int main(void) {
  FOR_EDGE_PAIRS(integer_edges, check_division);
  FOR_EDGE_PAIRS(float_edges, check_comparisons);
  check_reciprocal(-INFINITY);
  for (int i = 0; i < CASES; ++i) {
    check_division(random64(), random64());
    check_comparisons(random_float(128, 128), random_float(128, 128));
    check_reciprocal(random_float(127, 64));
  }
  return 0;
}
