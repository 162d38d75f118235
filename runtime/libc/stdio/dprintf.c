// dprintf.

#include "variadic.h"

int dprintf(int file, const char *restrict format, ...) {
  RETURN_FORWARDED(vdprintf, file, format);
}
