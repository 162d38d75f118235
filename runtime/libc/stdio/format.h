// The formatter behind the printf family. It never allocates.

#ifndef EZE_LIBC_STDIO_FORMAT_H
#define EZE_LIBC_STDIO_FORMAT_H

#include "sink.h"
#include "uses.h"
#include <stdarg.h>

/// The link finds the program's formats by following this function's second
/// argument back through its callers.
void __libc_format(struct sink *sink, const char *format, va_list arguments);

extern const character_set __libc_format_uses;

INLINE int uses(int c) { return contains(__libc_format_uses, c); }
INLINE int uses_letter(int c) { return contains_letter(__libc_format_uses, c); }

/// One conversion specification, and the prefix that its value calls for.
struct spec {
  uint32_t flags;
  int width;
  int precision; ///< Negative if there is none.
  int length;
  int conversion;
  int sign;         ///< A character, or 0.
  int radix_letter; ///< The x of 0x, or 0.
};

INLINE uint32_t flag_bit(int flag) { return 1u << (flag - ' '); }

INLINE int has_flag(const struct spec *spec, int flag) {
  return uses(flag) && spec->flags & flag_bit(flag);
}

INLINE int has_precision(const struct spec *spec) {
  return uses(USES_PRECISION) && spec->precision >= 0;
}

INLINE int is(const struct spec *spec, int conversion) {
  return uses(conversion) && spec->conversion == conversion;
}

/// Either case of a lower-case conversion letter.
INLINE int is_letter(const struct spec *spec, int letter) {
  return uses_letter(letter) && to_lower(spec->conversion) == letter;
}

/// A lower-case letter in the case of the conversion's own.
INLINE int match_case(const struct spec *spec, int letter) {
  int any_upper = uses('X') | uses('F') | uses('E') | uses('G') | uses('A');
  return any_upper && spec->conversion < 'a' ? letter - 'a' + 'A' : letter;
}

INLINE void set_sign(struct spec *spec, int negative) {
  spec->sign = negative              ? '-'
               : has_flag(spec, '+') ? '+'
               : has_flag(spec, ' ') ? ' '
                                     : 0;
}

/// Puts what goes before a body of `length` characters: padding and prefix.
/// Returns the padding that is left for end_field.
int __libc_begin_field(struct sink *sink, const struct spec *spec, int length);

/// Does nothing if `count` is not positive.
void __libc_put_repeated(struct sink *sink, int c, int count);

void __libc_put_digit(struct sink *sink, const struct spec *spec,
                      unsigned value);

INLINE void end_field(struct sink *sink, int padding) {
  if (uses('-'))
    __libc_put_repeated(sink, ' ', padding);
}

void __libc_format_float(struct sink *sink, struct spec *spec, double value);

#endif
