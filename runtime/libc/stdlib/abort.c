// abort, with the exit code that a shell reports for SIGABRT.

#include "libc.h"
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/// Absent unless the program uses signals, and so might have a handler.
WEAK int raise(int);

void abort(void) {
  if (raise)
    raise(SIGABRT);
  _exit(128 + SIGABRT);
}
