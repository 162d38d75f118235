// vdprintf.

#include "format.h"
#include <unistd.h>

struct descriptor_sink {
  struct sink sink;
  int file;
};

void __libc_descriptor_put(struct sink *base, int c) {
  char byte = c;
  ++base->count;
  if (_write(((struct descriptor_sink *)base)->file, &byte, 1) != 1)
    base->count |= SIGN_BIT;
}

int vdprintf(int file, const char *restrict format, va_list arguments) {
  struct descriptor_sink sink = {{DESCRIPTOR_SINK, 0}, file};
  __libc_format(&sink.sink, format, arguments);
  return sink.sink.count;
}
