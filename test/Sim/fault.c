// A fault names the core, the cause, the function and the line, and has a
// backtrace that includes inlined functions.

// RUN: eze-cc -g %s -o %t.elf
// RUN: %status eze-run --cols 3 %t.elf 1 | FileCheck %s

// Without -g there are still the functions.
// RUN: eze-cc %s -o %t.plain.elf
// RUN: %status eze-run --cols 3 %t.plain.elf 1 | FileCheck %s --check-prefix=PLAIN
// PLAIN: misaligned {{.*}} in visit{{$}}
// PLAIN: #1 {{.*}} in main{{$}}

#include <ezecore.h>

int table[4];

static inline __attribute__((always_inline)) int peek(char *where) {
  // CHECK: fault: core 0,2 (0x80a): misaligned 4-byte load from address 0x{{[0-9a-f]+}}, at 0x{{[0-9a-f]+}} in peek ({{.*}}fault.c:[[@LINE+2]])
  // CHECK-NEXT: #0 {{.*}} in peek ({{.*}}fault.c:[[@LINE+1]]) [inlined]
  return *(volatile int *)where;
}

__attribute__((noinline)) int visit(int offset) {
  // CHECK-NEXT: #1 {{.*}} in visit ({{.*}}fault.c:[[@LINE+1]])
  return peek((char *)table + offset) + 1;
}

int main(int offset) {
  // CHECK-NEXT: #2 {{.*}} in main ({{.*}}fault.c:[[@LINE+1]])
  return visit(ez_config.core_index == 2 ? offset : 0) - 1;
}
// CHECK: status 123
