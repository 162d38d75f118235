// Complex float multiplication.

#define REAL float
#include "complex.inc"

COMPLEX __mulsc3(REAL a, REAL b, REAL c, REAL d) {
  return multiply(a, b, c, d);
}
