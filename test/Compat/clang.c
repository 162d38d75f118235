// What lib/Compat assumes of Clang. docs/upgrading-llvm.md says what each is.
// RUN: eze-cc -Werror -O0 %s -o %t && eze-run %t 1 2 3

// The stand-in target does not show.
// RUN: eze-cc -dM -E -x c /dev/null | not grep -i "_arc_"
// RUN: not eze-cc -c %s -fzero-call-used-regs=all 2>&1 | FileCheck %s
// CHECK: error: unsupported option {{.*}} for target 'epiphany-elf'

#include <stdarg.h>
#include <stddef.h>

// Our layout wins, also for a record that is still being parsed.
struct outer {
  char tag;
  struct {
    int words[2];
  } inner;
  struct point {
    int x, y, z;
  } last;
};
_Static_assert(offsetof(struct outer, inner) == 8, "");
_Static_assert(sizeof(struct point) == 16, "");

// Clang keeps this name for other targets, and would warn.
__attribute__((interrupt("timer1"))) void handler(void) {}

// va_arg passes three of Clang's private classes by value.
static long long sum(int count, ...) {
  va_list list;
  va_start(list, count);
  long long total = va_arg(list, long long);
  total += va_arg(list, struct point).z;
  total += va_arg(list, int);
  va_end(list);
  return total;
}

// Clang would refuse these parameters, and would not add the return.
int main(int a, int b, int c) {
  if (sum(3, 1LL << 40, (struct point){a, b, c}, b) != (1LL << 40) + 5)
    return 1;
}
