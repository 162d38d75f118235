// Has exit call the program's destructors, from both kinds of table.

#include <stdlib.h>

typedef void (*function)(void);

extern const function __DTOR_LIST__[], __DTOR_END__[];
extern const function __fini_array_start[], __fini_array_end[];

static void call_destructors(void) {
  for (const function *next = __fini_array_end; next > __fini_array_start;)
    (*--next)();
  for (const function *next = __DTOR_LIST__; next < __DTOR_END__;)
    (*next++)();
}

void __libc_register_destructors(void) { atexit(call_destructors); }
