// Complex double multiplication.

#define REAL double
#include "complex.inc"

COMPLEX __muldc3(REAL a, REAL b, REAL c, REAL d) {
  return multiply(a, b, c, d);
}
