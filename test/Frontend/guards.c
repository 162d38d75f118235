// -fstack-protector with our guard and with the program's, and C's atomic_flag.
// RUN: eze-cc -fstack-protector-strong %s -o %t && eze-run %t 16
// RUN: not eze-run %t 20 2>&1 | grep "stack smashing detected"
// RUN: eze-cc -O0 -fstack-protector-all -DOWN %s -o %t && eze-run %t 16
// RUN: eze-cc -O0 -fstack-protector-strong -DOWN %s -o %t && eze-run %t 16
// RUN: eze-cc -fstack-protector-all -DOWN %s -o %t && eze-run %t 20 | grep caught

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef OWN
unsigned long __stack_chk_guard = 0x1badcafe;
void __stack_chk_fail(void) {
  puts("caught");
  _Exit(0);
}
#endif

__attribute__((noinline)) static int fill(int length) {
  volatile char bytes[16];
  while (length--)
    bytes[length] = 0x55;
  return bytes[0];
}

int main(int length, char **unused) {
  static atomic_flag flag = ATOMIC_FLAG_INIT;
  if (atomic_flag_test_and_set(&flag) ||
      !atomic_flag_test_and_set_explicit(&flag, memory_order_acquire))
    return 1;
  atomic_flag_clear(&flag);
  return atomic_flag_test_and_set(&flag) || fill(length) != 0x55;
}
