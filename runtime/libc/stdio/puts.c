// puts.

#include "sink.h"

int puts(const char *text) {
  struct stream_sink sink;
  open_stream_sink(&sink, stdout);
  while (*text)
    __libc_stream_put(&sink.sink, *text++);
  __libc_stream_put(&sink.sink, '\n');
  return __libc_drain(&sink) < 0 ? EOF : 0;
}
