// Hands a character to its kind of sink. Direct calls, unlike a pointer in the
// sink, let the link work out the stack that a program with printf needs.

#include "sink.h"

// Null for each kind that the program does not make, so the choice folds away.
#pragma weak __libc_stream_put
#pragma weak __libc_string_put
#pragma weak __libc_wide_put
#pragma weak __libc_descriptor_put

void __libc_put(struct sink *sink, int c) {
  if (__libc_stream_put && sink->kind == STREAM_SINK)
    __libc_stream_put(sink, c);
  else if (__libc_string_put && sink->kind == STRING_SINK)
    __libc_string_put(sink, c);
  else if (__libc_wide_put && sink->kind == WIDE_SINK)
    __libc_wide_put(sink, c);
  else if (__libc_descriptor_put && sink->kind == DESCRIPTOR_SINK)
    __libc_descriptor_put(sink, c);
  else
    __builtin_unreachable();
}
