// Unsigned 64-bit long division, one step for each bit of the quotient.

#include "divide.h"

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor,
                      uint64_t *remainder) {
  int steps = 1;
  for (; divisor < dividend && (int64_t)divisor >= 0 && steps < 64; ++steps)
    divisor <<= 1;

  uint64_t quotient = 0;
  do {
    quotient <<= 1;
    if (dividend >= divisor) {
      dividend -= divisor;
      quotient |= 1;
    }
    divisor >>= 1;
  } while (--steps);

  if (remainder)
    *remainder = dividend;
  return quotient;
}
