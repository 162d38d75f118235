// RUN: eze-cc -g -O0 %s -o %t.O0.elf
// RUN: eze-cc -g -Oz %s -o %t.elf
// RUN: eze-run %t.elf 20
// RUN: %status eze-run %t.O0.elf 5000 | FileCheck %s --check-prefixes=CHECK,DEEP
// RUN: %status eze-run %t.elf 5000 | FileCheck %s --check-prefixes=CHECK,DEEP
// CHECK: fault: core 0,0 (0x808): stack overflow: sp 0x{{[0-9a-f]+}} is {{[0-9]+}} bytes into
// DEEP: in descend ({{.*}}stack-overflow.c
// DEEP: (the same call {{[0-9]+}} more times)
// CHECK: in main
// CHECK: status 123

// A variable-length array.
// RUN: %status eze-run %t.O0.elf 0 40000 | FileCheck %s
// RUN: %status eze-run %t.elf 0 32000 | FileCheck %s

// The heap is data too.
// RUN: eze-run %t.elf 0 10000 0
// RUN: %status eze-run %t.elf 0 10000 24000 | FileCheck %s --check-prefix=HEAP
// HEAP: stack overflow: {{.*}} the heap

#include <stdlib.h>

volatile char table[1000];
void *volatile block;

__attribute__((noinline)) int descend(int depth) {
  volatile int frame[8];
  frame[0] = table[1];
  return depth ? descend(depth - 1) + frame[0] : 0;
}

int main(int depth, int bytes, int allocated) {
  block = malloc(allocated);
  volatile char array[bytes + 1];
  array[0] = 0;
  return descend(depth) + array[0];
}
