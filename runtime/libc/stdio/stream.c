// Chooses between the host and FILE.

#include "stream.h"
#include <unistd.h>

static __typeof__(__libc_write_stream) *write_file;
static __typeof__(__libc_flush_stream) *flush_file;

void __libc_route_streams(__typeof__(__libc_write_stream) *write,
                          __typeof__(__libc_flush_stream) *flush) {
  write_file = write;
  flush_file = flush;
}

int __libc_write_stream(FILE *stream, const void *data, size_t size) {
  if (write_file)
    return write_file(stream, data, size);
  return _write(((const struct __sFILE_fake *)stream)->_file, data, size);
}

int __libc_flush_stream(FILE *stream) {
  return flush_file ? flush_file(stream) : 0;
}
