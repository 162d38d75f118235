// GCC's constraints and register names become the backend's.
// RUN: %ir %s | FileCheck %s
// RUN: not eze-cc -c -DBAD %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD

// CHECK: asm sideeffect "add $0,$1,$2", "=l,{r12},L,~{lc},~{ls},~{le},~{r11},~{cc}"
int operands(int x) {
  register int in __asm__("ip") = x;
  __asm__ volatile("add %0,%1,%2"
                   : "=Rcs"(x)
                   : "r"(in), "L"(-5)
                   : "lc", "ls", "le", "fp");
  return x;
}

#ifdef BAD
void bad(void) {
  // BAD: inline-asm.c:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}instruction
  __asm__("frobnicate r0");
}
#endif
