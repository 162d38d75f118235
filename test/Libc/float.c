// Float division and conversions, to the bit, denormals included.
// RUN: %compare_with_host

#include "compare.h"
#include "edges.h"

static void check(float a, float b) {
  inputs[0] = float_bits(a);
  inputs[1] = float_bits(b);
  EXPECT_FLOAT(a / b);
  EXPECT_DOUBLE((double)a);
}

static void check_to_integer(float a) {
  inputs[0] = float_bits(a);
  if (a > -1 && a < 0x1p32f)
    EXPECT_BITS((uint32_t)a);
  if (a >= -0x1p63f && a < 0x1p63f)
    EXPECT_BITS((int64_t)a);
  if (a > -1 && a < 0x1p64f)
    EXPECT_BITS((uint64_t)a);
}

int main(void) {
  FOR_EDGE_PAIRS(float_edges, check);
  for (unsigned i = 0; i < EDGE_COUNT(float_edges); ++i)
    check_to_integer(EDGE(float_edges, i));
  for (int i = 0; i < CASES; ++i) {
    float anything = random_float(128, 128), tiny = random_float(8, 8);
    check(anything, random_float(128, 128));
    check(tiny, random_float(136, 16));
    check_to_integer(fabsf(random_float(142, 16)));
    check_to_integer(random_float(158, 32));
  }
  return finish();
}
