// The link cuts printf and scanf down to what the program's formats use, and
// each part works without the others.

#include <stdarg.h>
#include <stdio.h>

volatile int number = -42;
volatile double real = 1234.5678;
const char *volatile word = "word";

__attribute__((noinline)) static void wrapper(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
}

static const char *const table[] = {"%x\n", "%o\n", "%5d\n"};

int main(void) {
#if TEST == 1
  // RUN: eze-cc -DTEST=1 %s -o %t && eze-run %t | FileCheck %s --check-prefix=PLAIN
  // RUN: llvm-nm %t | FileCheck %s --check-prefix=LEAN
  // RUN: eze-cc -DTEST=1 -fno-eze-formats %s -o %t
  // RUN: llvm-nm %t | FileCheck %s --check-prefix=FULL
  // PLAIN: -42 word 100%
  // LEAN-NOT: {{__libc_format_float|__libc_scan_float|_uses|malloc|__sinit|df3|di3}}
  printf("%d %s 100%%\n", number, word);
  fflush(stdout);
#elif TEST == 2
  // Through a wrapper, a choice and a table.
  // RUN: eze-cc -DTEST=2 %s -o %t && eze-run %t | FileCheck %s --check-prefix=TRACED
  // RUN: llvm-nm %t | FileCheck %s --check-prefix=LEAN
  // TRACED: [-0042]
  // TRACED-NEXT: 37777777726
  wrapper(number < 0 ? "[%05d]\n" : "%c\n", number);
  wrapper(table[number + 43], number);
#elif TEST == 3
  // A format that is not constant keeps everything.
  // RUN: eze-cc -DTEST=3 %s -o %t && eze-run %t | FileCheck %s --check-prefix=OPEN
  // RUN: llvm-nm %t | FileCheck %s --check-prefix=FULL
  // OPEN: 1.235e+03
  // FULL: __libc_format_float
  static char format[] = "%.3?\n";
  format[3] = number < 0 ? 'e' : 'd';
  printf(format, real);
#elif TEST == 4
  // So does a call that the link cannot see.
  // RUN: eze-cc -DTEST=4 %s -o %t && eze-run %t | FileCheck %s --check-prefix=OPEN
  int (*volatile print)(const char *, ...) = printf;
  print("%.3e\n", real);
#elif TEST == 5
  // RUN: eze-cc -DTEST=5 %s -o %t && eze-run %t
  // RUN: llvm-nm %t | FileCheck %s --check-prefix=LEAN
  int first, second;
  return sscanf("12,ff", "%d,%x", &first, &second) != 2 || first != 12 ||
         second != 255;
#elif TEST == 6
  // Through a variable, in code that is not optimised.
  // RUN: eze-cc -DTEST=6 -O0 %s -o %t && eze-run %t | FileCheck %s --check-prefix=PLAIN
  // RUN: llvm-nm %t | FileCheck %s --check-prefix=LEAN
  const char *format = "%x\n";
  if (number < 0)
    format = "%d %s 100%%\n";
  printf(format, number, word);
#endif
  return 0;
}
