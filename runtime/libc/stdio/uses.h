// Which characters the program's formats have in their conversions.
//
// printf and scanf ask before every feature. The sets are full, and weak so
// that the compiler cannot rely on that, until the whole-program link replaces
// them with what the constant formats show (lib/Link/FormatSpecializer.cpp).
// The unused features then fold away.
//
// Character c is bit c % 32 of word c / 32. Flags, length modifiers and
// conversion letters stand for themselves, except for these:

#ifndef EZE_LIBC_STDIO_USES_H
#define EZE_LIBC_STDIO_USES_H

#include "libc.h"

enum {
  USES_WIDTH = '1', ///< Also one that comes from an argument.
  USES_PRECISION = '.',
  USES_LONG_LONG = 'L', ///< Any 64-bit length.
  USES_WIDE_TEXT = 'S', ///< %lc, %ls or %l[.
};

typedef uint32_t character_set[4];

#define FULL_CHARACTER_SET {-1u, -1u, -1u, -1u}

INLINE int contains(const character_set set, int c) {
  return set[c / 32] >> c % 32 & 1;
}

/// Either case of a lower-case letter.
INLINE int contains_letter(const character_set set, int c) {
  return contains(set, c) | contains(set, c - 'a' + 'A');
}

INLINE int to_lower(int letter) { return letter | ('a' - 'A'); }

enum length {
  CHAR_LENGTH = -2,
  SHORT_LENGTH,
  INT_LENGTH,
  LONG_LENGTH,
  LONG_LONG_LENGTH
};

/// Reads a length modifier, if there is one.
INLINE enum length parse_length(const character_set set, const char **format) {
  int length = INT_LENGTH;
  for (;; ++*format) {
    char c = **format;
    if (contains(set, 'h') && c == 'h')
      --length;
    else if (contains(set, 'l') && c == 'l')
      ++length;
    else if (contains(set, USES_LONG_LONG) &&
             (c == 'L' || c == 'j' || c == 'q'))
      length = LONG_LONG_LENGTH;
    else if (!(contains(set, 'z') && c == 'z') &&
             !(contains(set, 't') && c == 't'))
      return length;
  }
}

INLINE int parse_decimal(const char **format) {
  unsigned value = 0;
  while (is_digit(**format))
    value = value * 10 + (*(*format)++ - '0');
  return value;
}

INLINE int is_long_long(const character_set set, int length) {
  return contains(set, USES_LONG_LONG) && length == LONG_LONG_LENGTH;
}

/// Stores an integer of the given length.
INLINE void store_integer(const character_set set, int length, void *to,
                          uint64_t value) {
  if (is_long_long(set, length))
    *(long long *)to = value;
  else if (contains(set, 'h') && length == SHORT_LENGTH)
    *(short *)to = value;
  else if (contains(set, 'h') && length == CHAR_LENGTH)
    *(char *)to = value;
  else
    *(int __attribute__((may_alias)) *)to = value;
}

#endif
