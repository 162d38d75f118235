// sscanf.

#include "variadic.h"

int sscanf(const char *restrict text, const char *restrict format, ...) {
  RETURN_FORWARDED(vsscanf, text, format);
}
