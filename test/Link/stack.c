// The link warns of a stack that cannot fit, and ends the heap below the stack.
// RUN: eze-cc %s -DSIZE=33000 -o %t 2>&1 | FileCheck %s
// CHECK:      warning: the stack can need 3{{....}} bytes, but only {{[0-9]+}} are free above section
// CHECK-NEXT: deepest calls: {{.*}}deep (3{{....}})

// RUN: eze-cc %s -DSIZE=20000 -o %t 2>&1 | count 0
// RUN: eze-run %t
// RUN: eze-cc %s -DSIZE=8 -DRECURSIVE -o %t
// RUN: llvm-nm %t | FileCheck %s --check-prefix=END -DEND=000077f8
// RUN: eze-cc %s -DSIZE=8 -Wl,--defsym=__stack_size=0x1000 -o %t
// RUN: llvm-nm %t | FileCheck %s --check-prefix=END -DEND=00006ff8
// END: [[END]] A __heap_end

#include <stdlib.h>

volatile int zero;

__attribute__((noinline)) static int deep(void) {
  volatile char buffer[SIZE];
  buffer[zero] = 0;
#ifdef RECURSIVE
  if (buffer[0])
    buffer[1] = deep();
#endif
  return buffer[0];
}

int main(void) {
  // The simulator faults if the stack then runs into the heap.
  for (void *volatile block = main; block;)
    block = malloc(64);
  return deep();
}
