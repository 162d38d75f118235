// Double arithmetic, comparisons and conversions, to the bit.
// RUN: %compare_with_host

#include "compare.h"
#include "edges.h"

static void check_comparisons(volatile double a, volatile double b) {
  EXPECT_BITS(a < b);
  EXPECT_BITS(a <= b);
  EXPECT_BITS(a > b);
  EXPECT_BITS(a >= b);
  EXPECT_BITS(a == b);
  EXPECT_BITS(a != b);
  EXPECT_BITS(isunordered(a, b));
}

static void check(double a, double b) {
  inputs[0] = double_bits(a);
  inputs[1] = double_bits(b);
  EXPECT_DOUBLE(a + b);
  EXPECT_DOUBLE(a - b);
  EXPECT_DOUBLE(a * b);
  EXPECT_DOUBLE(a / b);
  EXPECT_FLOAT((float)a);
  check_comparisons(a, b);
}

static void check_to_integer(double a) {
  inputs[0] = double_bits(a);
  if (a > -0x1p31 - 1 && a < 0x1p31)
    EXPECT_BITS((int32_t)a);
  if (a > -1 && a < 0x1p32)
    EXPECT_BITS((uint32_t)a);
  if (a >= -0x1p63 && a < 0x1p63)
    EXPECT_BITS((int64_t)a);
  if (a > -1 && a < 0x1p64)
    EXPECT_BITS((uint64_t)a);
}

static void check_fused(double a, double b) {
  inputs[0] = double_bits(a);
  inputs[1] = double_bits(b);
  EXPECT_DOUBLE(fma(a, b, -(a * b)));
  EXPECT_DOUBLE(fma(a, b, a));
}

int main(void) {
  FOR_EDGE_PAIRS(double_edges, check);
  FOR_EDGE_PAIRS(double_edges, check_fused);
  for (unsigned i = 0; i < EDGE_COUNT(double_edges); ++i)
    check_to_integer(EDGE(double_edges, i));

  // Anywhere, close together, and where sums, products and floats underflow.
  static const struct {
    unsigned centre, spread;
  } ranges[] = {{1024, 1024}, {1023, 32}, {1023, 1},
                {16, 16},     {496, 32},  {880, 32}};
  for (int i = 0; i < CASES; ++i) {
    unsigned centre = ranges[i % COUNT(ranges)].centre;
    unsigned spread = ranges[i % COUNT(ranges)].spread;
    double a = random_double(centre, spread), b = random_double(centre, spread);
    check(a, b);
    if (i % 7 == 0)
      check_fused(a, b);
    check_to_integer(fabs(random_double(1038, 16)));
    check_to_integer(random_double(1054, 32));
  }
  return finish();
}
