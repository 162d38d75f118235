// snprintf.

#include "variadic.h"

int snprintf(char *restrict text, size_t size, const char *restrict format,
             ...) {
  RETURN_FORWARDED(vsnprintf, text, size, format);
}
