// longjmp restores the registers that the callers of setjmp's caller rely on.
// RUN: eze-cc -Oz -I %S/Inputs %s -o %t && eze-run %t
// RUN: eze-cc -O2 -I %S/Inputs %s -o %t && eze-run %t
// RUN: eze-cc -O0 -I %S/Inputs %s -o %t && eze-run %t

#include "check.h"
#include <setjmp.h>

static jmp_buf buffer;
static volatile int seed = 1;

__attribute__((noinline)) static void jump(int value) {
  __asm__ volatile(
      "mov r4,#0\n mov r7,#0\n mov r8,#0\n mov r15,#0\n mov r32,#0\n mov r43,#0"
      :
      :
      : "r4", "r7", "r8", "r15", "r32", "r43");
  longjmp(buffer, value);
}

__attribute__((noinline)) static int catch(int value) {
  int result = setjmp(buffer);
  if (!result)
    jump(value);
  return result;
}

int main(void) {
  int a = seed, b = seed + 1, c = seed + 2, d = seed + 3, e = seed + 4,
      f = seed + 5;
  REQUIRE(catch(7) == 7);
  REQUIRE(catch(0) == 1);
  REQUIRE(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6);
  return 0;
}
