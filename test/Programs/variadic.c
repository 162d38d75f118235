// Variadic calls: promotions, alignment of pairs, structs and va_copy.

#include "check.h"
#include <stdarg.h>

struct triple {
  int a, b, c;
};

static int64_t total(const char *kinds, va_list rest) {
  int64_t sum = 0;
  for (; *kinds; kinds++) {
    if (*kinds == 'i')
      sum = sum * 3 + va_arg(rest, int);
    else if (*kinds == 'l')
      sum = sum * 3 + va_arg(rest, long long);
    else if (*kinds == 'd')
      sum = sum * 3 + (int)va_arg(rest, double);
    else
      sum = sum * 3 + va_arg(rest, struct triple).c;
  }
  return sum;
}

NOINLINE static int64_t total_twice(const char *kinds, ...) {
  va_list rest, again;
  va_start(rest, kinds);
  va_copy(again, rest);
  int64_t first = total(kinds, rest);
  CHECK(total(kinds, again) == first);
  va_end(again);
  va_end(rest);
  return first;
}

NOINLINE static int after_five(int a, int b, int c, int d, int e, ...) {
  va_list rest;
  va_start(rest, e);
  int last = (int)va_arg(rest, long long);
  va_end(rest);
  return a + b + c + d + e - last;
}

int main(void) {
  CHECK(total_twice(OPAQUE("")) == 0);
  CHECK(total_twice("iiiii", 1, (short)-2, 'a', 4, 5) == 917);
  CHECK(total_twice("lil", 1ll << 40, 1, -1ll) == (9ll << 40) + 2);
  CHECK(total_twice("idsd", 1, 2.5f, (struct triple){7, 8, 9}, -4.0) == 68);
  CHECK(after_five(OPAQUE(1), 2, 3, 4, 5, 20ll) == -5);
}
