// strtod and its kin, correctly rounded and without the heap.

#include "../stdio/scan_float.h"
#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

static void parse(struct source *source, struct scanned_float *number) {
  __libc_skip_space(source);
  __libc_scan_float(source, number);
  if (!number->end)
    number->sign = 0;
}

/// `field` is the result's exponent field, which is at most `highest`.
static void check_range(const struct scanned_float *number, unsigned field,
                        unsigned highest) {
  if (number->significand && !comes_of_infinity(number->exponent) &&
      (!field || field == highest))
    errno = ERANGE;
}

static double round_to_double(const struct scanned_float *number) {
  double result = to_double(number);
  check_range(number, high(double_bits(result)) << 1 >> 21, 0x7ff);
  return result;
}

static float round_to_float(const struct scanned_float *number) {
  float result = to_float(number);
  check_range(number, float_bits(result) << 1 >> 24, 0xff);
  return result;
}

#define DEFINE(name, real, character, make_source)                             \
  WEAK real name(const character *restrict text, character **restrict end) {   \
    struct source source = make_source(text);                                  \
    struct scanned_float number;                                               \
    parse(&source, &number);                                                   \
    if (end)                                                                   \
      *end = (character *)text + number.end;                                   \
    return round_to_##real(&number);                                           \
  }

DEFINE(strtod, double, char, string_source)
DEFINE(strtof, float, char, string_source)
DEFINE(wcstod, double, wchar_t, wide_string_source)
DEFINE(wcstof, float, wchar_t, wide_string_source)

WEAK long double wcstold(const wchar_t *restrict text, wchar_t **restrict end) {
  return wcstod(text, end);
}

WEAK long double strtold(const char *restrict text, char **restrict end) {
  return strtod(text, end);
}

WEAK double atof(const char *text) { return strtod(text, NULL); }
WEAK float atoff(const char *text) { return strtof(text, NULL); }
