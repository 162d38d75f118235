// What the parts of the library share, beyond the standard headers.

#ifndef EZE_LIBC_LIBC_H
#define EZE_LIBC_LIBC_H

#include "words.h"

/// For a definition that shares its object with others: a program can replace
/// it without a clash.
#define WEAK __attribute__((weak))

/// The first parameter of newlib's reentrant functions.
#define UNUSED_STATE struct _reent *state __attribute__((unused))

// Unlike <ctype.h>, these need no table.
INLINE int is_digit(int c) { return (unsigned)c - '0' < 10; }
INLINE int is_space(int c) { return c == ' ' || (unsigned)c - '\t' < 5; }

/// Has exit call `flush` after all atexit handlers.
void __libc_flush_at_exit(void (*flush)(void));
/// Likewise, after the handlers and before the flush.
void __libc_destroy_at_exit(void (*destroy)(void));
/// Likewise, first of all.
void __libc_handle_at_exit(void (*handle)(void));

/// Naming a step of start-up links it.
INLINE void link_step(void (*step)(void)) {
  __asm__ volatile("" : : "r"(step));
}

#endif
