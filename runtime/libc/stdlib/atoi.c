// atoi and atol, which report no errors and so need none of strtol.

#include "libc.h"
#include <stdlib.h>

WEAK long atol(const char *text) {
  while (is_space(*text))
    ++text;
  int negative = *text == '-';
  if (negative || *text == '+')
    ++text;
  unsigned long value = 0;
  while (is_digit(*text))
    value = value * 10 + (*text++ - '0');
  return negative ? -value : value;
}

WEAK int atoi(const char *text) { return atol(text); }
