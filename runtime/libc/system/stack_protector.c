// What code compiled with -fstack-protector refers to.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/// A core has no source of randomness. These bytes end most string copies.
uintptr_t __stack_chk_guard = 0xff0a0d00;

_Noreturn void __stack_chk_fail(void) {
  fputs("stack smashing detected\n", stderr);
  abort();
}
