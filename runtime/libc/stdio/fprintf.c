// fprintf.

#include "variadic.h"

int fprintf(FILE *restrict stream, const char *restrict format, ...) {
  RETURN_FORWARDED(vfprintf, stream, format);
}
