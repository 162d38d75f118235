// _exit for a program linked without our start-up, which has its own.

#include "trap.h"
#include <unistd.h>

void _exit(int status) {
  for (;;)
    (void)TRAP(TRAP_EXIT, 0, status, 0, 0);
}
