// One build of the library serves every FPU mode and symbol prefix, with or
// without the whole-program link.
// RUN: eze-cc -mfp-mode=int %s -o %t && eze-run %t | FileCheck %s
// RUN: eze-cc -mfp-mode=truncate %s -o %t && eze-run %t | FileCheck %s
// RUN: eze-cc -fleading-underscore %s -o %t && eze-run %t | FileCheck %s
// RUN: eze-cc -Wl,--no-whole-program %s -o %t && eze-run %t | FileCheck %s
// CHECK: 0.84147 2.7183 1.4142 0.333333 0.3333333333333333 333333333333 copy
// CHECK-NEXT: done

#define _GNU_SOURCE
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

volatile float one = 1;
volatile long long large = 1000000;
const char *volatile word = "copy";

static void finish(void) { dprintf(1, "%s\n", "done"); }

int main(void) {
  char *text;
  atexit(finish);
  asprintf(&text, "%.5f %.4f %.4f %f %.16f", sinf(one), expf(one),
           sqrtf(2 * one), one / 3, one / 3.0);
  printf("%s %lld %s\n", text, large * large / 3, strdup(word));
  return 0;
}
