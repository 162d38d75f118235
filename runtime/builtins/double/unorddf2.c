// Whether either double is a NaN.

#include "soft.h"

int __unorddf2(double x, double y) {
  return is_double_nan(double_bits(x)) || is_double_nan(double_bits(y));
}
