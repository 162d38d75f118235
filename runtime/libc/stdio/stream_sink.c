// The sink that writes to a stream.

#include "sink.h"
#include "stream.h"

int __libc_drain(struct stream_sink *sink) {
  size_t size = sink->used;
  sink->used = 0;
  if (__libc_write_stream(sink->stream, sink->buffer, size) != (int)size)
    sink->sink.count |= SIGN_BIT;
  return sink->sink.count;
}

void __libc_stream_put(struct sink *base, int c) {
  struct stream_sink *sink = (struct stream_sink *)base;
  ++base->count;
  sink->buffer[sink->used++] = c;
  if (sink->used == sizeof sink->buffer)
    __libc_drain(sink);
}
