// What -fstack-protector needs. The chip has no source of randomness, so the
// guard catches accidents and not attacks. Its zero byte ends a string that
// runs over it.

#include "libc.h"
#include <stdlib.h>
#include <unistd.h>

WEAK unsigned long __stack_chk_guard = 0xff0a0d00;

WEAK void __stack_chk_fail(void) {
  static const char message[] = "stack smashing detected\n";
  write(STDERR_FILENO, message, sizeof message - 1);
  abort();
}
