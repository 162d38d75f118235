// Common calls link none of newlib's state, and leave the stack depth known.
// RUN: eze-cc %s -o %t && eze-run %t 2>&1 | FileCheck %s
// CHECK: 42 2.5 A 1

// RUN: llvm-nm %t | FileCheck %s --check-prefix=SYMBOLS
// SYMBOLS-NOT: {{_impure_ptr| state$|__sinit|_ctype_|locale|handlers|__eze_return_to_exit}}

// RUN: eze-size --stack %t | FileCheck %s --check-prefix=STACK
// STACK: Worst-case stack: {{[0-9]+}} bytes, with room

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

const char *volatile number = "42";
volatile int letter = 'a';

int main(void) {
  char *text = malloc(16);
  snprintf(text, 16, "%ld %g", strtol(number, NULL, 10), atof("2.5"));
  strtol("99999999999", NULL, 10);
  fprintf(stderr, "%s %c %d\n", text, toupper(letter), errno == ERANGE);
  fflush(stdout);
  free(text);
  exit(0);
}
