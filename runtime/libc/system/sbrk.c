// The heap's extent: from __heap_start up to __heap_end, which the link sets
// below the room that the stack needs.

#include "libc.h"
#include <errno.h>
#include <unistd.h>

extern char __heap_start[], __heap_end[];

/// Room kept under the caller's frame, in case the link's guess was too low.
enum { STACK_MARGIN = 256 };

/// eze-run looks this name up, to catch a stack that grows into the heap.
static volatile uintptr_t __eze_heap_break = (uintptr_t)__heap_start;

/// Only -feze-fit links it.
WEAK void *__eze_fit_sbrk(ptrdiff_t change);

WEAK void *_sbrk(ptrdiff_t change) {
  if (__eze_fit_sbrk)
    return __eze_fit_sbrk(change);
  uintptr_t old = __eze_heap_break, new = old + change;
  uintptr_t start = (uintptr_t)__heap_start, end = (uintptr_t)__heap_end;
  char frame;
  uintptr_t stack = (uintptr_t)&frame;
  int meets_stack = change > 0 && stack >= old && stack < new + STACK_MARGIN;
  if (meets_stack || new < start || new > end) {
    errno = ENOMEM;
    return (void *)-1;
  }
  __eze_heap_break = new;
  return (void *)old;
}

WEAK void *sbrk(ptrdiff_t change) { return _sbrk(change); }
