// Reads a floating-point number exactly. Decimal digits are halved or doubled
// until their integer part fills 64 bits, which is then the significand.

#include "scan_float.h"
#include "digits.h"

enum {
  /// The most decimal digits that fit in 64 bits. As few still give more bits
  /// than rounding needs.
  INTEGER_DIGITS = 19,
  HEXADECIMAL_DIGITS = 16,
  /// Beyond this decimal exponent, everything is zero or infinite.
  MAX_POINT = 330,
  /// The same for a binary one; it is also well short of INFINITE_EXPONENT.
  MAX_POWER = 1200,
  /// The exponent of a significand that is an integer.
  INTEGER_EXPONENT = DOUBLE_BIAS + 62,
};

static int accept_word(struct source *source, const char *word) {
  while (*word)
    if (!__libc_accept(source, *word++))
      return 0;
  return 1;
}

static int clamp(int value, int limit) {
  return value > limit ? limit : value < -limit ? -limit : value;
}

static void scan_nan_payload(struct source *source,
                             struct scanned_float *result) {
  while (__libc_accept_digit(source, 36) >= 0 || __libc_accept(source, '_'))
    ;
  if (__libc_accept(source, ')'))
    result->end = source->count;
}

/// Returns whether the input starts like "inf" or "nan".
static int scan_special(struct source *source, struct scanned_float *result) {
  int infinite = __libc_accept(source, 'i');
  if (!infinite && !__libc_accept(source, 'n'))
    return 0;
  if (!accept_word(source, infinite ? "nf" : "an"))
    return 1;
  result->significand = 1;
  result->exponent = infinite ? INFINITE_EXPONENT : NAN_EXPONENT;
  result->end = source->count;
  if (infinite && accept_word(source, "inity"))
    result->end = source->count;
  if (!infinite && __libc_accept(source, '('))
    scan_nan_payload(source, result);
  return 1;
}

/// Digits past the significant ones count only as being zero or not. Returns
/// whether there was any digit.
static int scan_digits(struct source *source, unsigned base,
                       struct digits *number) {
  int any = 0, after_point = 0;
  for (;;) {
    if (!after_point && __libc_accept(source, '.'))
      after_point = 1;
    int value = __libc_accept_digit(source, base);
    if (value < 0)
      return any;
    any = 1;
    if (!value && number->end == number->first) {
      number->point -= after_point;
      continue;
    }
    number->point += !after_point;
    if (number->end - number->first <= MAX_SIGNIFICANT_DIGITS)
      *number->end++ = value;
    else if (value)
      number->end[-1] = 1;
  }
}

static int scan_exponent(struct source *source, struct scanned_float *result) {
  int negative = __libc_accept_sign(source), exponent = 0;
  for (int value; (value = __libc_accept_digit(source, 10)) >= 0;) {
    if (!(exponent >> 24))
      exponent = exponent * 10 + value;
    result->end = source->count;
  }
  return negative ? -exponent : exponent;
}

/// Brings the point to INTEGER_DIGITS. Returns the power of two taken out.
static int scale_decimal(struct digits *number, int *inexact) {
  int power = 0;
  while (number->end - number->first < number->point + 1)
    *number->end++ = 0;
  for (; number->point > INTEGER_DIGITS; power += 3)
    *inexact |= halve_digits(number, 3, 0) != 0;
  for (; number->point < INTEGER_DIGITS; --power) {
    digit *first = double_digits(number->first, number->end, 0, 10);
    number->point += number->first - first;
    number->first = first;
  }
  return power;
}

/// The first `count` digits as an integer, odd if any later one is not zero.
static uint64_t leading_digits(const struct digits *number, int count,
                               unsigned base) {
  uint64_t value = 0;
  const digit *next = number->first;
  while (count--)
    value = value * base + (next != number->end ? *next++ : 0);
  while (next != number->end)
    value |= *next++ != 0;
  return value;
}

void __libc_scan_float(struct source *source, struct scanned_float *result) {
  *result = (struct scanned_float){.sign = (uint32_t)__libc_accept_sign(source)
                                           << 31};
  if (scan_special(source, result))
    return;

  unsigned base = 10;
  int has_zero = __libc_accept(source, '0');
  if (has_zero) {
    result->end = source->count;
    if (__libc_accept(source, 'x'))
      base = 16;
  }

  enum { ROOM_TO_GROW = MAX_POINT + INTEGER_DIGITS };
  digit buffer[ROOM_TO_GROW + MAX_SIGNIFICANT_DIGITS + 1];
  struct digits number = {buffer + ROOM_TO_GROW, buffer + ROOM_TO_GROW, 0};
  if (!scan_digits(source, base, &number) && !(has_zero && base == 10))
    return;
  result->end = source->count;
  int exponent = __libc_accept(source, base == 10 ? 'e' : 'p')
                     ? scan_exponent(source, result)
                     : 0;
  if (number.end == number.first)
    return;

  int inexact = 0, power;
  if (base == 10) {
    number.point = clamp(number.point + exponent, MAX_POINT);
    power = scale_decimal(&number, &inexact);
  } else {
    power =
        clamp(4 * (number.point - HEXADECIMAL_DIGITS) + exponent, MAX_POWER);
  }
  result->significand =
      leading_digits(&number, base == 10 ? INTEGER_DIGITS : HEXADECIMAL_DIGITS,
                     base) |
      inexact;
  result->exponent = INTEGER_EXPONENT + power;
}
