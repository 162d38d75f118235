// The wide forms of printf and scanf. In the C locale a character is one byte,
// so they narrow the format and use the ordinary formatter and scanner.

#include "format.h"
#include "source.h"
#include "variadic.h"
#include <errno.h>
#include <limits.h>
#include <wchar.h>

static int narrow(char *to, const wchar_t *from) {
  do {
    if (*from > UCHAR_MAX) {
      errno = EILSEQ;
      return 0;
    }
    *to++ = *from;
  } while (*from++);
  return 1;
}

struct wide_sink {
  struct sink sink;
  wchar_t *text;
  size_t size;
};

void __libc_wide_put(struct sink *base, int c) {
  struct wide_sink *sink = (struct wide_sink *)base;
  size_t position = base->count++;
  if (position < sink->size)
    sink->text[position] = c;
}

WEAK int vswprintf(wchar_t *text, size_t size, const wchar_t *format,
                   va_list arguments) {
  char bytes[wcslen(format) + 1];
  if (!size || !narrow(bytes, format))
    return -1;
  struct wide_sink sink = {{WIDE_SINK, 0}, text, size};
  __libc_format(&sink.sink, bytes, arguments);
  size_t count = sink.sink.count;
  text[count < size ? count : size - 1] = 0;
  return count < size ? (int)count : -1;
}

WEAK int vfwprintf(FILE *stream, const wchar_t *format, va_list arguments) {
  char bytes[wcslen(format) + 1];
  return narrow(bytes, format) ? vfprintf(stream, bytes, arguments) : -1;
}

WEAK int vswscanf(const wchar_t *text, const wchar_t *format,
                  va_list arguments) {
  char bytes[wcslen(format) + 1];
  struct source source = wide_string_source(text);
  return narrow(bytes, format) ? __libc_scan(&source, bytes, arguments) : EOF;
}

WEAK int vfwscanf(FILE *stream, const wchar_t *format, va_list arguments) {
  char bytes[wcslen(format) + 1];
  return narrow(bytes, format) ? vfscanf(stream, bytes, arguments) : EOF;
}

WEAK int vwprintf(const wchar_t *format, va_list arguments) {
  return vfwprintf(stdout, format, arguments);
}
WEAK int vwscanf(const wchar_t *format, va_list arguments) {
  return vfwscanf(stdin, format, arguments);
}

WEAK int wprintf(const wchar_t *format, ...) {
  RETURN_FORWARDED(vwprintf, format);
}
WEAK int fwprintf(FILE *stream, const wchar_t *format, ...) {
  RETURN_FORWARDED(vfwprintf, stream, format);
}
WEAK int swprintf(wchar_t *text, size_t size, const wchar_t *format, ...) {
  RETURN_FORWARDED(vswprintf, text, size, format);
}
WEAK int wscanf(const wchar_t *format, ...) {
  RETURN_FORWARDED(vwscanf, format);
}
WEAK int fwscanf(FILE *stream, const wchar_t *format, ...) {
  RETURN_FORWARDED(vfwscanf, stream, format);
}
WEAK int swscanf(const wchar_t *text, const wchar_t *format, ...) {
  RETURN_FORWARDED(vswscanf, text, format);
}
