// Unsigned 64-bit division.

#include "divide.h"

uint64_t __udivdi3(uint64_t a, uint64_t b) { return __udivmoddi4(a, b, 0); }
