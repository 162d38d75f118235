// Numbers as strings of digit values, most significant first. Doubling and
// halving them converts between binary and decimal exactly, with no division
// and no memory but the caller's buffer.

#ifndef EZE_LIBC_STDIO_DIGITS_H
#define EZE_LIBC_STDIO_DIGITS_H

#include "libc.h"

typedef unsigned char digit;

enum {
  /// Before the point, in the largest double.
  MAX_INTEGER_DIGITS = 309,
  /// In the exact value of any double, or of any point halfway between two.
  MAX_SIGNIFICANT_DIGITS = 768,
  /// The most that halve_digits can shift by.
  MAX_HALVINGS = 28,
};

/// The number 0.d1 d2 d3 ... times base^point. Zero has no digits; no other
/// number starts with a zero.
struct digits {
  digit *first, *end;
  int point;
};

/// Doubles the integer in [first, end) and adds `carry`. Returns its new first
/// digit, which may be one further left.
INLINE digit *double_digits(digit *first, digit *end, unsigned carry,
                            unsigned base) {
  while (end != first) {
    unsigned sum = 2 * *--end + carry;
    carry = sum >= base;
    *end = carry ? sum - base : sum;
  }
  if (carry)
    *--first = 1;
  return first;
}

/// Divides a decimal number by 2^shift. If `extend` is set, it appends the
/// digits that this takes; otherwise it returns the remainder.
INLINE uint32_t halve_digits(struct digits *number, int shift, int extend) {
  uint32_t rest = 0;
  digit *out = number->first;
  for (digit *in = out; in < number->end || (extend && rest); ++in) {
    rest = rest * 10 + (in < number->end ? *in : 0);
    uint32_t quotient = rest >> shift;
    rest -= quotient << shift;
    if (quotient || out != number->first)
      *out++ = quotient;
    else
      --number->point;
  }
  number->end = out;
  return rest;
}

/// Writes, just before `end`, the digits of the first `bits` bits of upper,
/// lower and as many zeros as it takes. Returns the first.
digit *__libc_to_digits(digit *end, unsigned base, uint32_t upper,
                        uint32_t lower, int bits);

#endif
