// What the C++ ABI asks of a library, without exceptions, RTTI or threads.

#include "libc.h"
#include <stdlib.h>

WEAK const char __dso_handle = 0;

WEAK int __cxa_guard_acquire(const char *guard) { return !*guard; }
WEAK void __cxa_guard_release(char *guard) { *guard = 1; }

WEAK void __cxa_pure_virtual(void) { abort(); }
WEAK void __cxa_deleted_virtual(void) { abort(); }
