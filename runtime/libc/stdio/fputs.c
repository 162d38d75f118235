// fputs.

#include "stream.h"
#include <string.h>

int fputs(const char *restrict text, FILE *restrict stream) {
  int length = strlen(text);
  return __libc_write_stream(stream, text, length) == length ? 0 : EOF;
}
