/* Character classes of the C locale. Unlike newlib's header, this one has no
   macros that look in a table: a program keeps only the comparisons it uses. */

#ifndef _CTYPE_H_
#define _CTYPE_H_

#include <_ansi.h>
#include <sys/cdefs.h>

#ifdef __cplusplus
extern "C" {
#endif

int isalnum(int __c);
int isalpha(int __c);
int isblank(int __c);
int iscntrl(int __c);
int isdigit(int __c);
int isgraph(int __c);
int islower(int __c);
int isprint(int __c);
int ispunct(int __c);
int isspace(int __c);
int isupper(int __c);
int isxdigit(int __c);
int tolower(int __c);
int toupper(int __c);

#if __MISC_VISIBLE || __XSI_VISIBLE
int isascii(int __c);
int toascii(int __c);
#endif

/* newlib's table, from EOF on, and its bits. GCC's objects use them. */
extern const char _ctype_[];
#define _U 0x01
#define _L 0x02
#define _N 0x04
#define _S 0x08
#define _P 0x10
#define _C 0x20
#define _X 0x40
#define _B 0x80

#ifdef __cplusplus
}
#endif

#endif
