/* How newlib is configured here. Its own build would generate this file. */

#ifndef __NEWLIB_H__
#define __NEWLIB_H__ 1

#include <_newlib_version.h>

#define _WANT_IO_C99_FORMATS 1
#define _WANT_IO_LONG_LONG 1
#define _WANT_REENT_SMALL 1
#define _REENT_GLOBAL_ATEXIT 1
#define _REENT_CHECK_VERIFY 1
#define _MB_LEN_MAX 1
#define __BUFSIZ__ 256
#define _HAVE_LONG_DOUBLE 1
#define _LDBL_EQ_DBL 1

/* The maths functions report errors by their results alone. */
#define math_errhandling 0

#endif
