// RUN: eze-cc %s -o %t.elf
// RUN: eze-run --cols 2 --timeline %t.json %t.elf
// RUN: %python %S/Inputs/list-slices.py %t.json 500 | FileCheck %s

// CHECK:      0x808 activity running
// CHECK-NEXT: 0x808 activity waiting: polling
// CHECK-NEXT: 0x808 calls main
// CHECK-NEXT: 0x808 calls a "quoted" \ name
// CHECK:      0x808 DMA {{[01]}} DMA 8000
// CHECK-NEXT: 0x809 activity waiting: polling
// CHECK-NEXT: 0x809 calls main

#include <ezecore.h>

long long from[1000] EZ_BSS_BANK(2), to[1000] EZ_BSS_BANK(1);
volatile int sink;

void work(void) __asm__("a \"quoted\" \\ name");
__attribute__((noinline)) void work(void) {
  for (int i = 0; i < 500; i++)
    sink = i;
}

int main(void) {
  if (ez_config.core_index == 0) {
    work();
    ez_dma_copy(to, from, sizeof to);
  }
  ez_barrier();
  return 0;
}
