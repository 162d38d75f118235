// asprintf.

#include "variadic.h"

int asprintf(char **restrict text, const char *restrict format, ...) {
  RETURN_FORWARDED(vasprintf, text, format);
}
