// Assembly may reach a register variable by the register's name alone.
// RUN: eze-cc -O0 %s -o %t && eze-run %t
// RUN: eze-cc -Oz %s -o %t && eze-run %t

#define KEEP __attribute__((noinline))

KEEP int declared_after(void) {
  __asm__("mov r2,#41");
  register int value __asm__("r2");
  return value;
}

KEEP int declared_before(int x) {
  register int a __asm__("r1") = x;
  register int b __asm__("r20") = 2;
  __asm__("add r1,r1,r20");
  return a;
}

KEEP int result_as_input(void) {
  register int value __asm__("r3");
  __asm__ volatile("mov %0,#43" : : "r"(value));
  return value;
}

KEEP int undeclared_clobber(int x) {
  __asm__("mov r0,#0");
  return x;
}

int main(void) {
  return declared_after() != 41 || declared_before(40) != 42 ||
         result_as_input() != 43 || undeclared_clobber(44) != 44;
}
