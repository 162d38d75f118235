// The handlers that exit runs.

#include "libc.h"
#include <stdlib.h>
#include <unistd.h>

struct handler {
  struct handler *next;
  void (*function)(void *);
  void *argument;
};

// A core can be started any number of times, so spent entries are used again.
static struct handler *handlers, *spent;

void __eze_forget_handlers(void);

static struct handler *take_handler(void) {
  struct handler *taken = handlers;
  if (taken) {
    handlers = taken->next;
    taken->next = spent;
    spent = taken;
  }
  return taken;
}

/// A run that ended in _exit or abort has left its handlers behind.
void __libc_forget_handlers(void) {
  while (take_handler())
    ;
}

/// A handler may register another, or call exit again.
static void call_handlers(void) {
  for (struct handler *next; (next = take_handler());)
    next->function(next->argument);
}

WEAK int __cxa_atexit(void (*function)(void *), void *argument, void *module) {
  (void)module;
  __libc_handle_at_exit(call_handlers);
  link_step(__eze_forget_handlers);
  struct handler *added = spent;
  if (added) {
    spent = added->next;
  } else {
    // Straight from the heap, since malloc would cost more than all of this.
    const uintptr_t padding = _Alignof(struct handler) - 1;
    void *memory = _sbrk(sizeof(struct handler) + padding + 1);
    if (memory == (void *)-1)
      return -1;
    added = (void *)(((uintptr_t)memory + padding) & ~padding);
  }
  *added = (struct handler){handlers, function, argument};
  handlers = added;
  return 0;
}

static void call(void *function) { ((void (*)(void))function)(); }

WEAK int atexit(void (*function)(void)) {
  return __cxa_atexit(call, (void *)function, NULL);
}
