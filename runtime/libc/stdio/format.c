// Reads printf's formats, and converts integers and text.

#include "format.h"
#include "digits.h"
#include <wchar.h>

WEAK const character_set __libc_format_uses = FULL_CHARACTER_SET;

INLINE uint32_t used_flags(void) {
  const uint32_t flags = flag_bit(' ') | flag_bit('#') | flag_bit('\'') |
                         flag_bit('+') | flag_bit('-') | flag_bit('0');
  return __libc_format_uses[' ' / 32] & flags;
}

INLINE int parse_amount(const char **format, va_list *arguments) {
  if (uses('*') && **format == '*') {
    ++*format;
    return va_arg(*arguments, int);
  }
  return parse_decimal(format);
}

/// Reads up to the conversion's letter.
INLINE void parse_spec(struct spec *spec, const char **format,
                       va_list *arguments) {
  spec->flags = 0;
  while (used_flags() && (unsigned)**format - ' ' < 32 &&
         used_flags() & flag_bit(**format))
    spec->flags |= flag_bit(*(*format)++);

  if (uses(USES_WIDTH)) {
    spec->width = parse_amount(format, arguments);
    if (uses('*') && spec->width < 0) {
      spec->width = -(unsigned)spec->width;
      spec->flags |= flag_bit('-');
    }
  }
  if (uses(USES_PRECISION)) {
    spec->precision = -1;
    if (**format == '.') {
      ++*format;
      spec->precision = parse_amount(format, arguments);
    }
  }
  spec->length = parse_length(__libc_format_uses, format);
  spec->conversion = **format;
  spec->sign = spec->radix_letter = 0;
}

INLINE int is_signed(const struct spec *spec) {
  return is(spec, 'd') || is(spec, 'i');
}

/// Returns the argument's magnitude, and notes its sign.
INLINE uint64_t take_integer(struct spec *spec, va_list *arguments) {
  if (is_long_long(__libc_format_uses, spec->length)) {
    uint64_t value = va_arg(*arguments, uint64_t);
    if (!is_signed(spec))
      return value;
    set_sign(spec, (int64_t)value < 0);
    return magnitude64(value);
  }

  int unused_bits = 0;
  if (uses('h') && spec->length < INT_LENGTH)
    unused_bits = spec->length == SHORT_LENGTH ? 16 : 24;
  uint32_t value = va_arg(*arguments, unsigned) << unused_bits;
  if (is_signed(spec)) {
    set_sign(spec, (int32_t)value < 0);
    value = magnitude32(value);
  }
  return value >> unused_bits;
}

INLINE void format_integer(struct sink *sink, struct spec *spec,
                           uint64_t value) {
  unsigned base = is_letter(spec, 'x') || is(spec, 'p') ? 16
                  : is(spec, 'o')                       ? 8
                                                        : 10;
  digit buffer[sizeof "1777777777777777777777"];
  digit *end = buffer + sizeof buffer;
  digit *next = high(value)
                    ? __libc_to_digits(end, base, high(value), low(value), 64)
                    : __libc_to_digits(end, base, low(value), 0, 32);
  int count = end - next;

  int zeros = !count;
  if (has_precision(spec)) {
    zeros = spec->precision > count ? spec->precision - count : 0;
    spec->flags &= ~flag_bit('0');
  }
  if (has_flag(spec, '#') && base == 8 && !zeros)
    zeros = 1;
  if ((has_flag(spec, '#') && base == 16 && count) || is(spec, 'p'))
    spec->radix_letter = match_case(spec, 'x');

  int padding = __libc_begin_field(sink, spec, zeros + count);
  if (uses(USES_PRECISION))
    __libc_put_repeated(sink, '0', zeros);
  else if (zeros)
    *--next = 0;
  while (next != end)
    __libc_put_digit(sink, spec, *next++);
  end_field(sink, padding);
}

/// In the C locale, each wide character is one byte.
INLINE unsigned character_at(const struct spec *spec, const void *text, int i) {
  if (uses(USES_WIDE_TEXT) && spec->length == LONG_LENGTH)
    return ((const wchar_t *)text)[i];
  return ((const unsigned char *)text)[i];
}

INLINE void format_string(struct sink *sink, struct spec *spec,
                          const void *text) {
  if (!text) {
    text = "(null)";
    spec->length = INT_LENGTH;
  }
  if (!uses(USES_WIDTH) && !uses(USES_PRECISION)) {
    for (int i = 0; character_at(spec, text, i); ++i)
      put(sink, character_at(spec, text, i));
    return;
  }

  int length = 0;
  while (!(has_precision(spec) && length == spec->precision) &&
         character_at(spec, text, length))
    ++length;
  int padding = __libc_begin_field(sink, spec, length);
  for (int i = 0; i < length; ++i)
    put(sink, character_at(spec, text, i));
  end_field(sink, padding);
}

INLINE void format_character(struct sink *sink, const struct spec *spec,
                             int c) {
  int padding = uses(USES_WIDTH) ? __libc_begin_field(sink, spec, 1) : 0;
  put(sink, c);
  end_field(sink, padding);
}

/// Returns whether the letter was that of a conversion.
INLINE int convert(struct sink *sink, struct spec *spec, va_list *arguments) {
  if (is_signed(spec) || is(spec, 'u') || is_letter(spec, 'x') ||
      is(spec, 'o') || is(spec, 'p'))
    format_integer(sink, spec, take_integer(spec, arguments));
  else if (is(spec, 's'))
    format_string(sink, spec, va_arg(*arguments, const void *));
  else if (is(spec, 'c'))
    format_character(sink, spec, va_arg(*arguments, int));
  else if (is_letter(spec, 'f') || is_letter(spec, 'e') ||
           is_letter(spec, 'g') || is_letter(spec, 'a'))
    __libc_format_float(sink, spec, va_arg(*arguments, double));
  else if (is(spec, 'n'))
    store_integer(__libc_format_uses, spec->length, va_arg(*arguments, void *),
                  sink->count);
  else
    return 0;
  return 1;
}

void __libc_format(struct sink *sink, const char *format, va_list arguments) {
  for (; *format; ++format) {
    if (uses('%') && *format == '%') {
      struct spec spec;
      ++format;
      parse_spec(&spec, &format, &arguments);
      if (!spec.conversion)
        return;
      if (convert(sink, &spec, &arguments))
        continue;
    }
    put(sink, *format);
  }
}
