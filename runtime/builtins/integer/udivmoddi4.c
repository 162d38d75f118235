// Unsigned 64-bit division, a word of the quotient at a time.

#include "divide.h"

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor,
                      uint64_t *remainder) {
  uint64_t rest = high(dividend);
  uint32_t upper = 0;
  if (rest >= divisor) {
    rest = 0;
    upper = __soft_divide_word(high(dividend), &rest, divisor);
  }
  uint32_t lower = __soft_divide_word(low(dividend), &rest, divisor);
  if (remainder)
    *remainder = rest;
  return join(upper, lower);
}
