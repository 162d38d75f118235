// vasprintf.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

int vasprintf(char **text, const char *format, va_list arguments) {
  va_list copy;
  va_copy(copy, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
  va_end(copy);
  *text = malloc(size);
  return *text ? vsnprintf(*text, size, format, arguments) : -1;
}
