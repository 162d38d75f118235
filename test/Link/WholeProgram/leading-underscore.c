// One runtime serves upstream GCC's symbol prefix too.
// RUN: eze-cc -fleading-underscore %s -o %t && eze-run %t | FileCheck %s
// RUN: llvm-nm %t | FileCheck %s --check-prefix=SYMBOLS
// RUN: eze-cc -fleading-underscore %s -o %t -Wl,--no-whole-program
// RUN: eze-run %t | FileCheck %s
// RUN: eze-cc -fleading-underscore %s -o %t -T fast.ldf
// RUN: eze-run %t | FileCheck %s
// CHECK: 14 12.5
// SYMBOLS: T _main

#include <stdio.h>
#include <stdlib.h>

static volatile int a, b = 7;
__attribute__((constructor)) static void start(void) { a = 100; }

int main(void) {
  char *text = malloc(32);
  sprintf(text, "%d %.1f", a / b, a / (b + 1.0));
  return puts(text) < 0;
}
