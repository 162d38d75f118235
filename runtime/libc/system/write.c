// The system call behind all output. A program may define its own.

#include "trap.h"
#include <unistd.h>

int _write(int file, const void *data, size_t size) {
  return TRAP(TRAP_WRITE, 0, file, data, size);
}
