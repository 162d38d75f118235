// Comes before each of newlib's sources.

#ifndef EZE_LIBC_NEWLIB_BUILD_H
#define EZE_LIBC_NEWLIB_BUILD_H

#define __SINGLE_THREAD__
#define _DEFAULT_SOURCE
#define _IEEE_LIBM
#define _NO_GETLOGIN
#define _NO_GETPWENT
#define NO_EXEC
#define PREFER_SIZE_OVER_SPEED

// As in <errno.h>, which cannot be included before a source has chosen its
// feature macros. newlib.cmake makes the sources use it.
int *__errno(void);
#define errno (*__errno())

// What newlib calls, and we provide under its ordinary name.
#define __ieee754_expf expf
#define __ieee754_logf logf
#define __ieee754_powf powf
#define __ieee754_sqrtf sqrtf
#define isspace_l(c, locale) isspace(c)
#define siprintf sprintf
#define siscanf sscanf
#define sniprintf snprintf

// Ours works without setting up any FILE.
#define fflush __newlib_fflush

#endif
