// Output to a stream, without the cost of FILE for programs that only print.
//
// Until something sets up newlib's streams, there are only the standard three,
// and nothing is buffered, so output goes straight to the host. Setting up
// installs functions that do it by FILE from then on. Output is thus always in
// order, and a program that cannot set up streams links none of their code.

#ifndef EZE_LIBC_STDIO_STREAM_H
#define EZE_LIBC_STDIO_STREAM_H

#include "libc.h"
#include <stdio.h>

/// Returns the number of bytes written, or -1.
int __libc_write_stream(FILE *stream, const void *data, size_t size);

/// As fflush.
int __libc_flush_stream(FILE *stream);

void __libc_route_streams(__typeof__(__libc_write_stream) *write,
                          __typeof__(__libc_flush_stream) *flush);

#endif
