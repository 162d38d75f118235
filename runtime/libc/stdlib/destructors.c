// Has exit call the program's destructors, which the linker has put in one
// table.

#include "libc.h"

typedef void (*function)(void);

extern const function __eze_dtors_start[], __eze_dtors_end[];

static void call_destructors(void) {
  for (const function *next = __eze_dtors_end; next > __eze_dtors_start;)
    if (*--next)
      (*next)();
}

void __libc_register_destructors(void) {
  __libc_destroy_at_exit(call_destructors);
}
