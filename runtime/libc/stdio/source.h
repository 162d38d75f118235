// Where scanned characters come from.

#ifndef EZE_LIBC_STDIO_SOURCE_H
#define EZE_LIBC_STDIO_SOURCE_H

#include "libc.h"
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

enum { NOT_READ = EOF - 1 };

enum source_kind { STRING_SOURCE, WIDE_SOURCE, STREAM_SOURCE };

struct source {
  enum source_kind kind;
  void *origin;
  /// Read but not yet taken. Nothing is read before it is needed.
  int next;
  /// Characters taken so far.
  size_t count;
  /// The count at which the input seems to end: a field's width.
  size_t limit;
};

int __libc_peek(struct source *source);
void __libc_take(struct source *source);

/// Takes the next character if it is `c`, or the upper case of that letter.
int __libc_accept(struct source *source, int c);

/// Takes the next character and returns its value if it is a digit in `base`.
/// Returns -1 otherwise.
int __libc_accept_digit(struct source *source, unsigned base);

/// Takes any sign, and returns whether it is a minus.
int __libc_accept_sign(struct source *source);

void __libc_skip_space(struct source *source);

int __libc_read_stream(struct source *source);

INLINE struct source string_source(const char *text) {
  return (struct source){STRING_SOURCE, (void *)text, NOT_READ, 0, SIZE_MAX};
}

INLINE struct source wide_string_source(const wchar_t *text) {
  return (struct source){WIDE_SOURCE, (void *)text, NOT_READ, 0, SIZE_MAX};
}

/// The link finds the program's formats by following this function's second
/// argument back through its callers.
int __libc_scan(struct source *source, const char *format, va_list arguments);

#endif
