// vfscanf.

#include "source.h"

int __libc_read_stream(struct source *source) { return fgetc(source->origin); }

int vfscanf(FILE *restrict stream, const char *restrict format,
            va_list arguments) {
  struct source source = {STREAM_SOURCE, stream, NOT_READ, 0, SIZE_MAX};
  int result = __libc_scan(&source, format, arguments);
  if (source.next >= 0)
    ungetc(source.next, stream);
  return result;
}
