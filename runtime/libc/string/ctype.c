// Character classes of the C locale, by comparisons.

#include "libc.h"
#include <ctype.h>

enum { CASE_BIT = 'a' - 'A', DELETE = 0x7f };

INLINE int in_range(unsigned c, unsigned first, unsigned last) {
  return c - first <= last - first;
}

WEAK int isalnum(int c) { return isalpha(c) || is_digit(c); }
WEAK int isalpha(int c) { return in_range(c | CASE_BIT, 'a', 'z'); }
WEAK int isascii(int c) { return in_range(c, 0, DELETE); }
WEAK int isblank(int c) { return c == ' ' || c == '\t'; }
WEAK int iscntrl(int c) { return in_range(c, 0, ' ' - 1) || c == DELETE; }
WEAK int isdigit(int c) { return is_digit(c); }
WEAK int isgraph(int c) { return in_range(c, '!', '~'); }
WEAK int islower(int c) { return in_range(c, 'a', 'z'); }
WEAK int isprint(int c) { return in_range(c, ' ', '~'); }
WEAK int ispunct(int c) { return isgraph(c) && !isalnum(c); }
WEAK int isspace(int c) { return is_space(c); }
WEAK int isupper(int c) { return in_range(c, 'A', 'Z'); }
WEAK int isxdigit(int c) {
  return is_digit(c) || in_range(c | CASE_BIT, 'a', 'f');
}

WEAK int toascii(int c) { return c & DELETE; }
WEAK int tolower(int c) { return isupper(c) ? c + CASE_BIT : c; }
WEAK int toupper(int c) { return islower(c) ? c - CASE_BIT : c; }
