// The scanner behind the scanf family.

#include "scan_float.h"
#include "uses.h"
#include <wchar.h>

WEAK const character_set __libc_scan_uses = FULL_CHARACTER_SET;

INLINE int uses(int c) { return contains(__libc_scan_uses, c); }

/// One conversion specification.
struct spec {
  void *target; ///< Null if the assignment is suppressed.
  int length;
  int conversion;
  const char *set; ///< What follows the bracket of %[.
};

INLINE int is(const struct spec *spec, int conversion) {
  return uses(conversion) && spec->conversion == conversion;
}

INLINE int is_letter(const struct spec *spec, int letter) {
  return contains_letter(__libc_scan_uses, letter) &&
         to_lower(spec->conversion) == letter;
}

/// Returns the closing bracket, or the end of a format that has none.
static const char *end_of_set(const char *set) {
  set += *set == '^';
  set += *set == ']';
  while (*set && *set != ']')
    ++set;
  return set;
}

static int is_in_set(const char *set, int c) {
  const unsigned char *end = (const unsigned char *)end_of_set(set);
  int inverted = *set == '^';
  for (const unsigned char *next = (const unsigned char *)set + inverted;
       next != end; ++next) {
    int first = *next;
    if (end - next > 2 && next[1] == '-')
      next += 2;
    if (first <= c && c <= *next)
      return !inverted;
  }
  return inverted;
}

INLINE void store_character(const struct spec *spec, size_t position, int c) {
  if (!spec->target)
    return;
  if (uses(USES_WIDE_TEXT) && spec->length == LONG_LENGTH)
    ((wchar_t *)spec->target)[position] = c;
  else
    ((char *)spec->target)[position] = c;
}

INLINE int scan_text(struct source *source, const struct spec *spec) {
  size_t count = 0;
  for (int c; (c = __libc_peek(source)) != EOF; __libc_take(source)) {
    if (is(spec, '[') ? !is_in_set(spec->set, c) : is(spec, 's') && is_space(c))
      break;
    store_character(spec, count++, c);
  }
  if (count && !is(spec, 'c'))
    store_character(spec, count, 0);
  return count != 0;
}

INLINE int scan_integer(struct source *source, const struct spec *spec) {
  unsigned base = is_letter(spec, 'x') || is(spec, 'p') ? 16
                  : is(spec, 'o')                       ? 8
                                                        : 10;
  int negative = __libc_accept_sign(source), any = 0;
  if ((base == 16 || is(spec, 'i')) && __libc_accept(source, '0')) {
    any = 1;
    if (__libc_accept(source, 'x'))
      base = 16;
    else if (is(spec, 'i'))
      base = 8;
  }

  uint64_t value = 0;
  for (int next; (next = __libc_accept_digit(source, base)) >= 0; any = 1)
    value =
        uses(USES_LONG_LONG) ? value * base + next : low(value) * base + next;
  if (any && spec->target)
    store_integer(__libc_scan_uses, spec->length, spec->target,
                  negative ? -value : value);
  return any;
}

INLINE int scan_float(struct source *source, const struct spec *spec) {
  struct scanned_float number;
  __libc_scan_float(source, &number);
  if (!number.end || number.end != source->count)
    return 0;
  if (!spec->target)
    return 1;
  if (spec->length > INT_LENGTH)
    *(double *)spec->target = to_double(&number);
  else
    *(float *)spec->target = to_float(&number);
  return 1;
}

/// Returns whether the input matched.
INLINE int convert(struct source *source, const struct spec *spec) {
  if (is(spec, 'd') || is(spec, 'i') || is(spec, 'u') || is(spec, 'o') ||
      is_letter(spec, 'x') || is(spec, 'p'))
    return scan_integer(source, spec);
  if (is(spec, 's') || is(spec, 'c') || is(spec, '['))
    return scan_text(source, spec);
  if (is_letter(spec, 'f') || is_letter(spec, 'e') || is_letter(spec, 'g') ||
      is_letter(spec, 'a'))
    return scan_float(source, spec);
  return 0;
}

enum outcome { MATCHED, ASSIGNED, MISMATCH, END_OF_INPUT };

INLINE enum outcome match_literal(struct source *source, unsigned char c) {
  int next = __libc_peek(source);
  if (next != c)
    return next == EOF ? END_OF_INPUT : MISMATCH;
  __libc_take(source);
  return MATCHED;
}

/// Carries out the specification after a %, and leaves `format` at its end.
INLINE enum outcome scan_field(struct source *source, const char **format,
                               va_list *arguments) {
  int suppressed = uses('*') && **format == '*';
  *format += suppressed;
  size_t width = uses(USES_WIDTH) ? parse_decimal(format) : 0;
  struct spec spec = {.length = parse_length(__libc_scan_uses, format)};
  spec.conversion = **format;
  if (is(&spec, '['))
    *format = end_of_set(spec.set = *format + 1);
  if (!**format)
    return MISMATCH;

  if (!is(&spec, 'c') && !is(&spec, '[') && !is(&spec, 'n'))
    __libc_skip_space(source);
  if (spec.conversion == '%')
    return match_literal(source, '%');
  if (!suppressed)
    spec.target = va_arg(*arguments, void *);
  if (is(&spec, 'n')) {
    if (spec.target)
      store_integer(__libc_scan_uses, spec.length, spec.target, source->count);
    return MATCHED;
  }
  if (__libc_peek(source) == EOF)
    return END_OF_INPUT;

  if (width || is(&spec, 'c'))
    source->limit = source->count + (width ? width : 1);
  int matched = convert(source, &spec);
  source->limit = SIZE_MAX;
  return !matched ? MISMATCH : suppressed ? MATCHED : ASSIGNED;
}

int __libc_scan(struct source *source, const char *format, va_list arguments) {
  int assigned = 0;
  for (; *format; ++format) {
    enum outcome outcome = MATCHED;
    if (is_space(*format)) {
      __libc_skip_space(source);
    } else if (*format != '%') {
      outcome = match_literal(source, *format);
    } else {
      ++format;
      outcome = scan_field(source, &format, &arguments);
    }
    if (outcome >= MISMATCH)
      return outcome == END_OF_INPUT && !assigned ? EOF : assigned;
    assigned += outcome == ASSIGNED;
  }
  return assigned;
}
