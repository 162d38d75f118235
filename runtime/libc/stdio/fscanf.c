// fscanf.

#include "variadic.h"

int fscanf(FILE *restrict stream, const char *restrict format, ...) {
  RETURN_FORWARDED(vfscanf, stream, format);
}
