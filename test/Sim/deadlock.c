// When no core can make progress, eze-run says where each one waits.

// RUN: eze-cc -g -O0 %s -o %t.O0.elf
// RUN: eze-cc -g %s -o %t.elf
// RUN: %status eze-run --cols 4 %t.O0.elf | FileCheck %s
// RUN: %status eze-run --cols 4 %t.elf | FileCheck %s
// RUN: %status eze-run --cols 4 --seed 1 %t.elf | FileCheck %s
// RUN: %status eze-run --cols 4 --timing %t.elf | FileCheck %s

// A loop that keeps changing something needs a limit.
// RUN: %status eze-run --max-cycles 100000 %t.elf 1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: stopped after 100000 cycles
// LIMIT: running at {{.*}} in main
// LIMIT: status 124

#include <ezecore.h>

volatile unsigned flag, counter;

// CHECK: deadlock: no core can make progress
int main(int busy) {
  while (busy)
    counter++;
  switch (ez_config.core_index) {
  case 0:
    // CHECK: core 0,0 (0x808): waits in a loop
    // CHECK: in main ({{.*}}deadlock.c:[[@LINE+1]])
    ez_barrier();
    return 1;
  case 1:
    // CHECK: core 0,1 (0x809): waits in a loop at {{.*}} in main
    while (!flag) {
    }
    return 2;
  case 2:
    // CHECK: core 0,2 (0x80a): idle at {{.*}} in main ({{.*}}deadlock.c:[[@LINE+1]])
    __asm__ volatile("idle");
  }
  // CHECK: core 0,3 (0x80b): exited with 0
  return 0;
}
// CHECK: status 122
