// finish leaves an inlined function, and stays in the one that holds its code.
//
// RUN: eze-cc -g -O1 %s -o %t.elf
// RUN: printf 'break inner\ncontinue\nfinish\n' | eze-run --debug %t.elf | FileCheck %s
// CHECK: (eze) continue
// CHECK: in inner {{.*}} [inlined]
// CHECK: (eze) finish
// CHECK-NEXT: in main

volatile int sink;

static inline __attribute__((always_inline)) void inner(void) { sink = sink; }

int main(void) {
  sink = 1;
  inner();
  sink = 2;
  return 0;
}
