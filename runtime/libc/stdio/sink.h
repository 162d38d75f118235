// Where formatted characters go.

#ifndef EZE_LIBC_STDIO_SINK_H
#define EZE_LIBC_STDIO_SINK_H

#include "libc.h"
#include <stdio.h>

enum sink_kind { STREAM_SINK, STRING_SINK, WIDE_SINK, DESCRIPTOR_SINK };

struct sink {
  enum sink_kind kind;
  /// The sign bit marks an error, so that this is printf's result.
  uint32_t count;
};

/// Each takes a character and counts it.
void __libc_put(struct sink *sink, int c);
void __libc_stream_put(struct sink *sink, int c);
void __libc_string_put(struct sink *sink, int c);
void __libc_wide_put(struct sink *sink, int c);
void __libc_descriptor_put(struct sink *sink, int c);

INLINE void put(struct sink *sink, int c) { __libc_put(sink, c); }

enum { STREAM_SINK_BYTES = 128 };

/// Gathers one call's output on the stack, so that lines from different cores
/// do not mix.
struct stream_sink {
  struct sink sink;
  FILE *stream;
  size_t used;
  char buffer[STREAM_SINK_BYTES];
};

/// Returns the sink's count.
int __libc_drain(struct stream_sink *sink);

INLINE void open_stream_sink(struct stream_sink *sink, FILE *stream) {
  sink->sink = (struct sink){STREAM_SINK, 0};
  sink->stream = stream;
  sink->used = 0;
}

#endif
