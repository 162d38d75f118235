// exit, and the handlers that it runs. Everything here folds away in a program
// that registers none.

#include "libc.h"
#include <stdlib.h>
#include <unistd.h>

struct handler {
  struct handler *next;
  void (*function)(void *);
  void *argument;
};

static struct handler *handlers;
static void (*flush_streams)(void);

void __eze_return_to_exit(void);

/// Naming this start-up step links it, and a return from main then calls exit.
INLINE void make_main_return_to_exit(void) {
  __asm__ volatile("" : : "r"(__eze_return_to_exit));
}

void __libc_flush_at_exit(void (*flush)(void)) {
  make_main_return_to_exit();
  flush_streams = flush;
}

WEAK int __cxa_atexit(void (*function)(void *), void *argument, void *module) {
  (void)module;
  make_main_return_to_exit();
  // Straight from the heap, since malloc would cost more than all of this.
  const uintptr_t padding = _Alignof(struct handler) - 1;
  void *memory = _sbrk(sizeof(struct handler) + padding + 1);
  if (memory == (void *)-1)
    return -1;
  struct handler *added = (void *)(((uintptr_t)memory + padding) & ~padding);
  *added = (struct handler){handlers, function, argument};
  handlers = added;
  return 0;
}

static void call(void *function) { ((void (*)(void))function)(); }

WEAK int atexit(void (*function)(void)) {
  return __cxa_atexit(call, (void *)function, NULL);
}

WEAK void exit(int status) {
  // A handler may register another, or call exit again.
  for (struct handler *next; (next = handlers);) {
    handlers = next->next;
    next->function(next->argument);
  }
  if (flush_streams)
    flush_streams();
  _exit(status);
}
