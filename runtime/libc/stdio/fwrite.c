// fwrite.

#include "stream.h"

size_t fwrite(const void *restrict data, size_t size, size_t count,
              FILE *stream) {
  size_t total = size * count;
  int written = __libc_write_stream(stream, data, total);
  if (written <= 0)
    return 0;
  return (size_t)written == total ? count : written / size;
}
