// vsnprintf.

#include "format.h"

struct string_sink {
  struct sink sink;
  char *text;
  size_t size;
};

void __libc_string_put(struct sink *base, int c) {
  struct string_sink *sink = (struct string_sink *)base;
  size_t position = base->count++;
  if (position < sink->size)
    sink->text[position] = c;
}

int vsnprintf(char *restrict text, size_t size, const char *restrict format,
              va_list arguments) {
  struct string_sink sink = {{STRING_SINK, 0}, text, size};
  __libc_format(&sink.sink, format, arguments);
  size_t count = sink.sink.count;
  if (size)
    text[count < size ? count : size - 1] = 0;
  return count;
}
