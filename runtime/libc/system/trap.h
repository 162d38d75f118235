// Calls to the host, by the traps that simulators and debuggers serve.

#ifndef EZE_LIBC_SYSTEM_TRAP_H
#define EZE_LIBC_SYSTEM_TRAP_H

#include "libc.h"
#include <errno.h>

enum {
  TRAP_WRITE = 0,
  TRAP_READ = 1,
  TRAP_OPEN = 2,
  TRAP_EXIT = 3,
  TRAP_CLOSE = 6,
  TRAP_CALL = 7,
};

/// The calls of TRAP_CALL.
enum {
  CALL_LSEEK = 6,
  CALL_UNLINK = 7,
  CALL_FSTAT = 10,
  CALL_STAT = 15,
  CALL_GETTIMEOFDAY = 19,
  CALL_LINK = 21,
};

/// Only TRAP_CALL reads `call`. Sets errno on failure.
#define TRAP(number, call, a, b, c)                                            \
  ({                                                                           \
    register long result __asm__("r0") = (long)(a);                            \
    register long second __asm__("r1") = (long)(b);                            \
    register long third __asm__("r2") = (long)(c);                             \
    register long error __asm__("r3") = call;                                  \
    __asm__ volatile("trap %4"                                                 \
                     : "+r"(result), "+r"(error)                               \
                     : "r"(second), "r"(third), "n"(number)                    \
                     : "memory");                                              \
    trap_result(result, error);                                                \
  })

INLINE long trap_result(long result, int error) {
  if (result == -1)
    errno = error;
  return result;
}

#endif
