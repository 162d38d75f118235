// quick_exit, with the 32 handlers that the standard promises.

#include <stdlib.h>
#include <unistd.h>

enum { CAPACITY = 32 };

static void (*handlers[CAPACITY])(void);
static unsigned count;

int at_quick_exit(void (*function)(void)) {
  if (count == CAPACITY)
    return -1;
  handlers[count++] = function;
  return 0;
}

void quick_exit(int status) {
  while (count)
    handlers[--count]();
  _exit(status);
}
