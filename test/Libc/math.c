// The float functions against the host's double ones, within the bounds that
// docs/libc.md states; and a sample of newlib's, as eze-cc compiles them.
// RUN: %compare_with_host

#include "compare.h"
#include "edges.h"

#ifndef __epiphany__
/// In units of the last place of a number with `digits` bits.
static double error(double result, double exact, int digits) {
  double rounded = digits == 24 ? (float)exact : exact;
  if (isnan(exact) || isnan(result))
    return isnan(exact) && isnan(result) ? 0 : INFINITY;
  if (signbit(result) != signbit(exact))
    return INFINITY;
  int flushed = digits == 24 && result == 0 && fabs(exact) < 0x1.00001p-126;
  if (flushed || ((isinf(rounded) || rounded == 0) && result == rounded))
    return 0;
  return fabs(ldexp(result - exact, digits - 1 - ilogb(exact)));
}
#endif

static void expect_near(const char *what, double result, int digits,
                        double ulps) {
  double chip = result;
  exchange(&chip, sizeof chip);
  ON_HOST(if (!(error(chip, result, digits) <= ulps))
              FAIL(what, "%a, not %a", chip, result));
}

#define EXPECT_NEAR_FLOAT(name, ulps, ...)                                     \
  expect_near(#name "f", CHIP_OR_HOST(name##f, name)(__VA_ARGS__), 24, ulps)
#define EXPECT_NEAR_DOUBLE(name, ulps, ...)                                    \
  expect_near(#name, name(__VA_ARGS__), 53, ulps)

static void check_unary(float x) {
  inputs[0] = float_bits(x);
  EXPECT_NEAR_FLOAT(sin, 1.6, x);
  EXPECT_NEAR_FLOAT(cos, 1.6, x);
  EXPECT_NEAR_FLOAT(tan, 3.5, x);
  EXPECT_NEAR_FLOAT(exp, 0.9, x);
  EXPECT_NEAR_FLOAT(exp2, 0.9, x);
  EXPECT_NEAR_FLOAT(log, 1.0, x);
  EXPECT_NEAR_FLOAT(log2, 0.6, x);
  EXPECT_NEAR_FLOAT(log10, 0.6, x);
  EXPECT_FLOAT(sqrtf(x));
}

static void check_power(float x, float y) {
  inputs[0] = float_bits(x);
  inputs[1] = float_bits(y);
  // The FPU takes a denormal power for zero.
  EXPECT_NEAR_FLOAT(pow, 3.5, x, float_bits(y) << 1 >> 24 ? y : 0);
}

static void check_exact_results(void) {
  for (int power = -126; power < 128; ++power) {
    EXPECT_FLOAT(exp2f(power));
    EXPECT_FLOAT(log2f(ldexpf(1, power)));
  }
  for (int base = 2; base < 100; ++base)
    for (int power = 1, result = base; result < 1 << 24;
         ++power, result *= base)
      EXPECT_FLOAT(powf(base, power));
  for (float x = 1; x <= 1e10f; x *= 10)
    EXPECT_FLOAT(log10f(x));
}

static void check_newlib(double x) {
  inputs[0] = double_bits(x);
  EXPECT_DOUBLE(sqrt(x));
  EXPECT_DOUBLE(floor(x));
  EXPECT_DOUBLE(fmod(x, 0.3));
  EXPECT_NEAR_DOUBLE(sin, 1, x);
  EXPECT_NEAR_DOUBLE(exp, 1, x);
  EXPECT_NEAR_DOUBLE(log, 1, x);
  EXPECT_NEAR_DOUBLE(pow, 1, 1.5, x);
  EXPECT_NEAR_FLOAT(atan2, 2, (float)x, 3);
  EXPECT_NEAR_FLOAT(tanh, 3, (float)x);
  EXPECT_NEAR_FLOAT(hypot, 2, (float)x, 3);
}

int main(void) {
  for (unsigned i = 0; i < EDGE_COUNT(float_edges); ++i)
    check_unary(EDGE(float_edges, i));
  FOR_EDGE_PAIRS(float_edges, check_power);
  check_exact_results();
  // The floats nearest to a multiple of pi/2, by either reduction.
  check_unary(0x1.f9cbe2p7f);
  check_unary(0x1.47d0fep34f);
  check_unary(0x1.f37c8ap95f);

  for (int i = 0; i < CASES; ++i) {
    check_unary(i % 4 ? random_float(127, 8) : random_float(128, 128));
    float base = fabsf(random_float(127, i % 2 ? 1 : 64));
    check_power(base, random_float(127, 8));
    if (i % 32 == 0)
      check_newlib(random_double(1023, 8));
  }
  return finish();
}
