// scanf.

#include "variadic.h"

int scanf(const char *restrict format, ...) {
  RETURN_FORWARDED(vfscanf, stdin, format);
}
