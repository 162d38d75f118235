// Reading a source with one character of lookahead.

#include "source.h"
#include "uses.h"

// Null unless the program scans a stream.
#pragma weak __libc_read_stream

static int read_next(struct source *source) {
  if (__libc_read_stream && source->kind == STREAM_SOURCE)
    return __libc_read_stream(source);
  int c = source->kind == WIDE_SOURCE
              ? ((const wchar_t *)source->origin)[source->count]
              : ((const unsigned char *)source->origin)[source->count];
  return c > 0 ? c : EOF;
}

int __libc_peek(struct source *source) {
  if (source->count == source->limit)
    return EOF;
  if (source->next == NOT_READ)
    source->next = read_next(source);
  return source->next;
}

void __libc_take(struct source *source) {
  source->next = NOT_READ;
  ++source->count;
}

int __libc_accept(struct source *source, int c) {
  int next = __libc_peek(source);
  if ((c >= 'a' ? to_lower(next) : next) != c)
    return 0;
  __libc_take(source);
  return 1;
}

int __libc_accept_digit(struct source *source, unsigned base) {
  int c = __libc_peek(source);
  unsigned letter = to_lower(c) - 'a';
  unsigned value = is_digit(c)   ? (unsigned)c - '0'
                   : letter < 26 ? letter + 10
                                 : base;
  if (value >= base)
    return -1;
  __libc_take(source);
  return value;
}

int __libc_accept_sign(struct source *source) {
  return !__libc_accept(source, '+') && __libc_accept(source, '-');
}

void __libc_skip_space(struct source *source) {
  while (is_space(__libc_peek(source)))
    __libc_take(source);
}
