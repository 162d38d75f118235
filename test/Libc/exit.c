// Handlers, then destructors, then the flush, by exit or by a return from main.
// RUN: eze-cc %s -o %t -DEND='return 0' && eze-run %t | FileCheck %s
// RUN: eze-cc %s -o %t -DEND='exit(0)' && eze-run %t | FileCheck %s
// CHECK: main second late first destructor

// RUN: eze-cc %s -o %t -DEND='_Exit(0)' && eze-run %t | count 0
// RUN: eze-cc %s -o %t -DEND='abort()' && not eze-run %t | count 0

// RUN: eze-cc %s -o %t -DEND='assert(1 > 2)'
// RUN: not eze-run %t 2>&1 | FileCheck %s --check-prefix=ASSERT
// ASSERT: exit.c:{{[0-9]+}}: main: assertion failed: 1 > 2

// RUN: eze-cc %s -o %t -DEND='signal(SIGABRT, exit); abort()'
// RUN: not eze-run %t | FileCheck %s

#include <assert.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static void late(void) { printf("late "); }
static void first(void) { printf("first "); }

static void second(void) {
  printf("second ");
  atexit(late);
}

__attribute__((destructor)) static void destructor(void) { puts("destructor"); }

int main(void) {
  static char buffer[BUFSIZ];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  atexit(first);
  atexit(second);
  printf("main ");
  END;
}
