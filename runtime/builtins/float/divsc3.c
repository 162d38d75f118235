// Complex float division.

#define REAL float
#include "complex.inc"

COMPLEX __divsc3(REAL a, REAL b, REAL c, REAL d) { return divide(a, b, c, d); }
