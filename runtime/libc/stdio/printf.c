// printf.

#include "variadic.h"

int printf(const char *restrict format, ...) {
  RETURN_FORWARDED(vfprintf, stdout, format);
}
