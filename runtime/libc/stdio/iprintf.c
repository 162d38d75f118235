// newlib's other names. The ordinary functions already leave out what is not
// used, so there is no need for integer-only ones.

#include "libc.h"
#include "variadic.h"

WEAK int iprintf(const char *format, ...) { RETURN_FORWARDED(vprintf, format); }
WEAK int fiprintf(FILE *stream, const char *format, ...) {
  RETURN_FORWARDED(vfprintf, stream, format);
}
WEAK int siprintf(char *text, const char *format, ...) {
  RETURN_FORWARDED(vsprintf, text, format);
}
WEAK int sniprintf(char *text, size_t size, const char *format, ...) {
  RETURN_FORWARDED(vsnprintf, text, size, format);
}
WEAK int siscanf(const char *text, const char *format, ...) {
  RETURN_FORWARDED(vsscanf, text, format);
}
WEAK int _sprintf_r(UNUSED_STATE, char *text, const char *format, ...) {
  RETURN_FORWARDED(vsprintf, text, format);
}
