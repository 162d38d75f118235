// sprintf.

#include "variadic.h"

int sprintf(char *restrict text, const char *restrict format, ...) {
  RETURN_FORWARDED(vsprintf, text, format);
}
