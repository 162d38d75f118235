// exit. Each of its steps folds away in a program that does not ask for it.

#include "libc.h"
#include <stdlib.h>
#include <unistd.h>

static void (*call_handlers)(void), (*call_destructors)(void),
    (*flush_streams)(void);

void __eze_return_to_exit(void);

void __libc_handle_at_exit(void (*handle)(void)) {
  link_step(__eze_return_to_exit);
  call_handlers = handle;
}

void __libc_flush_at_exit(void (*flush)(void)) {
  link_step(__eze_return_to_exit);
  flush_streams = flush;
}

void __libc_destroy_at_exit(void (*destroy)(void)) {
  link_step(__eze_return_to_exit);
  call_destructors = destroy;
}

WEAK void exit(int status) {
  // A destructor may register more handlers.
  for (void (*destroy)(void);; destroy()) {
    if (call_handlers)
      call_handlers();
    destroy = call_destructors;
    if (!destroy)
      break;
    call_destructors = NULL;
  }
  if (flush_streams)
    flush_streams();
  _exit(status);
}
