// %f, %e, %g and %a. The number is first written out in full, so rounding it,
// to nearest with ties to even, is exact at any precision.

#include "digits.h"
#include "format.h"
#include "soft.h"

enum {
  FRACTION_BITS = 52,
  /// Of a significand, as an integer.
  SIGNIFICAND_DIGITS = 16,
  DEFAULT_PRECISION = 6,
};

INLINE int digit_count(const struct digits *number) {
  return number->end - number->first;
}

static void strip_zeros(struct digits *number) {
  while (number->end != number->first && !number->end[-1])
    --number->end;
}

/// The digits of significand * 2^power. Doubling grows them to the left and
/// halving to the right, so each starts at its own end of the buffer.
INLINE void expand(struct digits *number, digit *buffer, uint64_t significand,
                   int power, unsigned base) {
  number->end = buffer + (power > 0 ? MAX_INTEGER_DIGITS : SIGNIFICAND_DIGITS);
  number->first =
      __libc_to_digits(number->end, base, high(significand), low(significand),
                       64 + (power > 0 ? power : 0));
  number->point = digit_count(number);
  for (; power < 0; power += MAX_HALVINGS)
    halve_digits(number, -power < MAX_HALVINGS ? -power : MAX_HALVINGS, 1);
}

/// Leaves at most `kept` digits, and no zeros at the end.
static void round_digits(struct digits *number, int kept, unsigned base) {
  strip_zeros(number);
  if (kept >= digit_count(number))
    return;
  digit *cut = number->first + (kept > 0 ? kept : 0);
  int breaks_tie = cut + 1 != number->end || (kept > 0 && cut[-1] & 1);
  number->end = cut;
  if (kept < 0 || *cut + breaks_tie <= (int)base / 2)
    return;

  while (cut != number->first && cut[-1] == base - 1)
    --cut;
  if (cut == number->first) {
    *cut++ = 0;
    ++number->point;
  }
  ++cut[-1];
  number->end = cut;
}

/// How a number appears: the digits with `precision` of them after the point,
/// then, if there is a letter, the exponent.
struct layout {
  int precision;
  int exponent_letter;
  int exponent;
};

INLINE int has_exponent(const struct layout *layout) {
  return (uses_letter('e') | uses_letter('g') | uses_letter('a')) &&
         layout->exponent_letter;
}

INLINE int digits_after_point(struct digits *number) {
  strip_zeros(number);
  int count = digit_count(number) - number->point;
  return count > 0 ? count : 0;
}

INLINE struct layout lay_out_decimal(struct digits *number,
                                     const struct spec *spec) {
  int general = is_letter(spec, 'g'), scientific = is_letter(spec, 'e');
  struct layout layout = {
      has_precision(spec) ? spec->precision : DEFAULT_PRECISION, 0, 0};
  if (general && layout.precision)
    --layout.precision;
  if (!digit_count(number))
    number->point = 1;
  // No number has digits this far out, and the sum must not overflow.
  int places = layout.precision >> 16 ? 1 << 16 : layout.precision;
  round_digits(number, places + (general || scientific ? 1 : number->point),
               10);

  int exponent = number->point - 1;
  if (scientific ||
      (general && (exponent < -4 || exponent > layout.precision))) {
    layout.exponent_letter = 'e';
    layout.exponent = exponent;
    number->point = 1;
  } else if (general) {
    layout.precision -= exponent;
  }
  if (general && !has_flag(spec, '#'))
    layout.precision = digits_after_point(number);
  return layout;
}

INLINE struct layout lay_out_hexadecimal(struct digits *number,
                                         struct spec *spec, int power) {
  int exponent = digit_count(number) ? power + FRACTION_BITS : 0;
  spec->radix_letter = match_case(spec, 'x');
  number->point -= FRACTION_BITS / 4;
  if (!has_precision(spec))
    return (struct layout){digit_count(number) ? digits_after_point(number) : 0,
                           'p', exponent};
  if (spec->precision < FRACTION_BITS / 4)
    round_digits(number, number->point + spec->precision, 16);
  return (struct layout){spec->precision, 'p', exponent};
}

INLINE void put_number(struct sink *sink, const struct spec *spec,
                       const struct digits *number,
                       const struct layout *layout) {
  int whole = number->point > 1 ? number->point : 1;
  int has_point = layout->precision || has_flag(spec, '#');
  int length = whole + has_point + layout->precision;

  digit buffer[sizeof "1074"];
  digit *end = buffer + sizeof buffer, *next = end;
  if (has_exponent(layout)) {
    next = __libc_to_digits(end, 10, magnitude32(layout->exponent), 0, 32);
    while (end - next < (is_letter(spec, 'a') ? 1 : 2))
      *--next = 0;
    length += 2 + (end - next);
  }

  int padding = __libc_begin_field(sink, spec, length);
  for (int place = -whole; place < layout->precision;) {
    unsigned i = (unsigned)number->point + place;
    __libc_put_digit(sink, spec,
                     i < (unsigned)digit_count(number) ? number->first[i] : 0);
    if (++place == 0 && has_point)
      put(sink, '.');
  }
  if (has_exponent(layout)) {
    put(sink, match_case(spec, layout->exponent_letter));
    put(sink, layout->exponent < 0 ? '-' : '+');
    while (next != end)
      put(sink, '0' + *next++);
  }
  end_field(sink, padding);
}

INLINE void put_word(struct sink *sink, struct spec *spec, const char *word) {
  spec->flags &= ~flag_bit('0');
  int padding = __libc_begin_field(sink, spec, 3);
  while (*word)
    put(sink, match_case(spec, *word++));
  end_field(sink, padding);
}

// Out of line, so that only a call that prints a float needs its stack.
__attribute__((noinline)) void
__libc_format_float(struct sink *sink, struct spec *spec, double value) {
  uint64_t bits = double_bits(value), significand = bits << 12 >> 12;
  int field = high(bits) << 1 >> 21;
  set_sign(spec, high(bits) >> 31);
  if (field == 0x7ff) {
    put_word(sink, spec, significand ? "nan" : "inf");
    return;
  }
  if (field)
    significand |= (uint64_t)1 << FRACTION_BITS;
  int power = (field ? field : 1) - DOUBLE_BIAS - FRACTION_BITS;

  digit buffer[SIGNIFICAND_DIGITS + MAX_SIGNIFICANT_DIGITS];
  struct digits number;
  int hexadecimal = is_letter(spec, 'a');
  expand(&number, buffer, significand, hexadecimal ? 0 : power,
         hexadecimal ? 16 : 10);
  struct layout layout = hexadecimal ? lay_out_hexadecimal(&number, spec, power)
                                     : lay_out_decimal(&number, spec);
  put_number(sink, spec, &number, &layout);
}
