// strtod and its kin, correctly rounded and without the heap.

#include "../stdio/scan_float.h"
#include <errno.h>
#include <stdlib.h>

static void parse(const char *text, char **end, struct scanned_float *number) {
  struct source source = string_source(text);
  __libc_skip_space(&source);
  __libc_scan_float(&source, number);
  if (!number->end)
    number->sign = 0;
  if (end)
    *end = (char *)text + number->end;
}

/// `field` is the result's exponent field, which is at most `highest`.
static void check_range(const struct scanned_float *number, unsigned field,
                        unsigned highest) {
  if (number->significand && !comes_of_infinity(number->exponent) &&
      (!field || field == highest))
    errno = ERANGE;
}

WEAK double strtod(const char *restrict text, char **restrict end) {
  struct scanned_float number;
  parse(text, end, &number);
  double result = to_double(&number);
  check_range(&number, high(double_bits(result)) << 1 >> 21, 0x7ff);
  return result;
}

WEAK float strtof(const char *restrict text, char **restrict end) {
  struct scanned_float number;
  parse(text, end, &number);
  float result = to_float(&number);
  check_range(&number, float_bits(result) << 1 >> 24, 0xff);
  return result;
}

WEAK long double strtold(const char *restrict text, char **restrict end) {
  return strtod(text, end);
}

WEAK double atof(const char *text) { return strtod(text, NULL); }
WEAK float atoff(const char *text) { return strtof(text, NULL); }
