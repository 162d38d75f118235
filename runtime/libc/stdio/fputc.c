// fputc.

#include "stream.h"

int fputc(int c, FILE *stream) {
  unsigned char byte = c;
  return __libc_write_stream(stream, &byte, 1) == 1 ? byte : EOF;
}
