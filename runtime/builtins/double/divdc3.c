// Complex double division.

#define REAL double
#include "complex.inc"

COMPLEX __divdc3(REAL a, REAL b, REAL c, REAL d) { return divide(a, b, c, d); }
