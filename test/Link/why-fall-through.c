// A tail call that has lost its branch is still the reason for its callee.
// RUN: eze-cc -Oz -S %s -o - | FileCheck %s --check-prefix=FALLS
// FALLS: falls through
// RUN: eze-cc %s -o %t && eze-size --why inner %t | FileCheck %s
// CHECK:      inner
// CHECK-NEXT: needed by outer
// CHECK-NEXT: needed by main

volatile int value;
__attribute__((noinline)) void inner(int x) { value = x; }
__attribute__((noinline)) void outer(int x) { inner(x + value); }
int main(void) {
  outer(value);
  return 0;
}
