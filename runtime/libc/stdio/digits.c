// From binary to digits in any base.

#include "digits.h"

digit *__libc_to_digits(digit *end, unsigned base, uint32_t upper,
                        uint32_t lower, int bits) {
  digit *first = end;
  do {
    first = double_digits(first, end, upper >> 31, base);
    upper = upper << 1 | lower >> 31;
    lower <<= 1;
  } while (--bits);
  return first;
}
