// The report of a failed assert.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

void __assert_func(const char *file, int line, const char *function,
                   const char *condition) {
  fprintf(stderr, "%s:%d: %s: assertion failed: %s\n", file, line,
          function ? function : "?", condition);
  abort();
}
