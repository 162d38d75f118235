// An object that GCC compiled against its own newlib's headers works with this
// library, and GCC's calls to its irregular helpers get the right answers.
// REQUIRES: gnu-gcc
// RUN: epiphany-elf-gcc -O2 -c %s -o %t.o
// RUN: eze-cc -fleading-underscore %t.o -o %t && eze-run %t | FileCheck %s
// CHECK: -14 -2 14 2 | 0 1 1 0 | 0.375 | 1 1 3

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

volatile int dividend = -100, divisor = 7, letter = 'a';
volatile float small = 1.5f, large = 4;

int main(void) {
  static jmp_buf buffer;
  int jumped = 0;
  if (setjmp(buffer) == 3)
    jumped = 3;
  else
    longjmp(buffer, 3);

  unsigned positive = -dividend;
  fprintf(stdout, "%d %d %u %u | ", dividend / divisor, dividend % divisor,
          positive / divisor, positive % divisor);
  printf("%d %d %d %d | ", small == large, small < large, large >= small,
         isunordered(small, large));
  strtol("99999999999", NULL, 10);
  printf("%g | %d %d %d\n", small / large, errno == ERANGE, !!isalpha(letter),
         jumped);
  return 0;
}
