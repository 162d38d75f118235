// The body of a variadic function that hands its arguments to a v function.

#ifndef EZE_LIBC_STDIO_VARIADIC_H
#define EZE_LIBC_STDIO_VARIADIC_H

#include <stdarg.h>
#include <stdio.h>

/// The last of the fixed arguments must be named `format`.
#define RETURN_FORWARDED(function, ...)                                        \
  va_list arguments;                                                           \
  va_start(arguments, format);                                                 \
  int result = function(__VA_ARGS__, arguments);                               \
  va_end(arguments);                                                           \
  return result

#endif
