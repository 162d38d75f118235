// vsscanf.

#include "source.h"

int vsscanf(const char *restrict text, const char *restrict format,
            va_list arguments) {
  struct source source = string_source(text);
  return __libc_scan(&source, format, arguments);
}
