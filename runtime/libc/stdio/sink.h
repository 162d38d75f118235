// Where formatted characters go.

#ifndef EZE_LIBC_STDIO_SINK_H
#define EZE_LIBC_STDIO_SINK_H

#include "libc.h"
#include <stdio.h>

struct sink {
  /// Takes a character and counts it.
  void (*put)(struct sink *sink, int c);
  /// The sign bit marks an error, so that this is printf's result.
  uint32_t count;
};

INLINE void put(struct sink *sink, int c) { sink->put(sink, c); }

enum { STREAM_SINK_BYTES = 128 };

/// Gathers one call's output on the stack, so that lines from different cores
/// do not mix.
struct stream_sink {
  struct sink sink;
  FILE *stream;
  size_t used;
  char buffer[STREAM_SINK_BYTES];
};

void __libc_stream_put(struct sink *sink, int c);

/// Returns the sink's count.
int __libc_drain(struct stream_sink *sink);

INLINE void open_stream_sink(struct stream_sink *sink, FILE *stream) {
  sink->sink = (struct sink){__libc_stream_put, 0};
  sink->stream = stream;
  sink->used = 0;
}

#endif
