// The handler leaves an interrupt unmasked, so a loop must turn interrupts off.
//
// RUN: eze-cc -g %s -o %t.elf
// RUN: %status eze-run %t.elf 1 | FileCheck %s --check-prefix=DISABLED
// RUN: %status eze-run %t.elf 0 | FileCheck %s --check-prefix=ENABLED
// DISABLED: status 24
// ENABLED: fault: {{.*}} the hardware loop from {{.*}} runs with interrupt 9 enabled, at {{.*}} in main ({{.*}}hardware-loop.c:
// ENABLED: status 123
//
// The compiler's own loops meet every condition.
// RUN: eze-cc -c -Dmain=unused %s -o %t.o
// RUN: eze-cc -O3 -ffast-math -mhardware-loops %t.o \
// RUN:   %root/bench/dsp/fft.c -o %t.elf
// RUN: eze-objdump -d %t.elf | grep 'movts.lc'
// RUN: eze-run %t.elf

__attribute__((interrupt("user"))) void on_user(void) {}

int main(int disable) {
  int sum = 0;
  if (disable)
    __asm__ volatile("gid");
  __asm__ volatile("movts lc,%1\n"
                   "mov r0,%%low(1f)\n"
                   "movts ls,r0\n"
                   "mov r0,%%low(2f-4)\n"
                   "movts le,r0\n"
                   ".balignw 8,0x01a2\n"
                   "1: .rept 8\n"
                   "add.l %0,%0,#1\n"
                   ".endr\n"
                   "2:"
                   : "+&r"(sum)
                   : "r"(3)
                   : "r0", "lc", "ls", "le", "cc");
  return sum;
}
