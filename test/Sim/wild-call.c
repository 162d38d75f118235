// Zeroed memory holds "beq .", which would pass for a deadlock.
//
// RUN: eze-cc -g %s -o %t.elf
// RUN: %status eze-run %t.elf 0x5000 | FileCheck %s -DAT=00005000
// RUN: %status eze-run --timing %t.elf 0x5000 | FileCheck %s -DAT=00005000
// RUN: %status eze-run %t.elf 0x8e001000 | FileCheck %s -DAT=8e001000
// CHECK: fault: {{.*}} there is no code at address 0x[[AT]], only zeros
// CHECK: #1 {{.*}} in main ({{.*}}wild-call.c:
// CHECK: status 123
//
// A program may still spell that instruction out.
// RUN: %status eze-run %t.elf 0 | FileCheck %s --check-prefix=MEANT
// MEANT: deadlock

int main(int address) {
  if (address == 0)
    __asm__ volatile("sub r0,r0,r0\n1: beq 1b" ::: "r0", "cc");
  return ((int (*)(void))address)() + 1;
}
