// Double comparisons. The caller compares the result with zero; the entry
// points differ in what that makes of a NaN.

#include "soft.h"

static int compare(double x, double y, int unordered) {
  uint64_t a = double_bits(x), b = double_bits(y);
  if (is_double_nan(a) || is_double_nan(b))
    return unordered;
  if (a == b || !without_sign(a | b))
    return 0;
  // As unsigned numbers, the bits sort backwards once either is negative.
  return (a < b) != ((int64_t)(a | b) < 0) ? -1 : 1;
}

int __ledf2(double x, double y) { return compare(x, y, 1); }
int __ltdf2(double x, double y) __attribute__((alias("__ledf2")));
int __eqdf2(double x, double y) __attribute__((alias("__ledf2")));
int __nedf2(double x, double y) __attribute__((alias("__ledf2")));

int __gedf2(double x, double y) { return compare(x, y, -1); }
int __gtdf2(double x, double y) __attribute__((alias("__gedf2")));
