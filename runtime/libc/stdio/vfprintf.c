// vfprintf.

#include "format.h"

int vfprintf(FILE *restrict stream, const char *restrict format,
             va_list arguments) {
  struct stream_sink sink;
  open_stream_sink(&sink, stream);
  __libc_format(&sink.sink, format, arguments);
  return __libc_drain(&sink);
}
