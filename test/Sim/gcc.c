// A program of the GNU toolchain, with its start-up, newlib and DWARF.

// REQUIRES: gnu-gcc
// RUN: epiphany-elf-gcc -g -O1 -T %root/scripts/peer/flat.ld %s -o %t.elf
// RUN: %status eze-run %t.elf | FileCheck %s --check-prefix=SMALL
// SMALL: too big: {{.*}} 32768 bytes of local memory
// RUN: echo 6 | %status eze-run --local-memory=896K %t.elf | FileCheck %s

#include <stdio.h>

int main(void) {
  int number = 0;
  scanf("%d", &number);
  // CHECK: 42 1.500000
  printf("%d %f\n", number * 7, number / 4.0f);
  // Its start-up has a handler for the exception, which only gives up.
  // CHECK: misaligned 4-byte load from address 0x00000006, at {{.*}} in main ({{.*}}gcc.c:[[@LINE+1]])
  number = *(volatile int *)number;
  return printf("%d", number);
}
