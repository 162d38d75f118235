// RUN: eze-cc -g -fsanitize=undefined %s -o %t && eze-run %t 0
// RUN: sh -c 'for bug in 1 2 3 4 5 6 7 8 9 10; do eze-run "%t" $bug 2>&1; echo status $?; done' | FileCheck %s
// RUN: not eze-cc -fsanitize=thread -c %s 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: option '-fsanitize=thread' is not supported

volatile int big = __INT_MAX__, zero, out;
volatile float huge = 1e20F;
int *volatile nowhere, table[4];

// The kinds are Clang's numbers, which an upgrade of it may change.
int main(int bug) {
  // CHECK: undefined behaviour: signed overflow in an addition, at {{.*}}undefined.c:[[#@LINE+2]])
  // CHECK: status 123
  out = big + (bug == 1);
  // CHECK: signed overflow in an addition, at {{.*}}undefined.c:[[#@LINE+1]])
  out = big + (bug == 2);
  // CHECK: division by zero{{.*}}undefined.c:[[#@LINE+1]])
  out = 1 / (zero + (bug != 3));
  // CHECK: a shift out of bounds, at {{.*}}undefined.c:[[#@LINE+1]])
  out = 1 << (bug == 4 ? 32 : 1);
  // CHECK: an index out of bounds
  out = table[bug == 5 ? 4 : 0];
  // CHECK: a null or misaligned pointer
  out = *(bug == 6 ? nowhere : table);
  // CHECK: a float that is out of range
  out = (int)(bug == 7 ? huge : 0);
  // CHECK: signed overflow in a multiplication
  out = big * (1 + (bug == 8));
  // CHECK: signed overflow in a subtraction
  out = -big - (1 + (bug == 9));
  // CHECK: __builtin_unreachable was reached
  if (bug == 10)
    __builtin_unreachable();
  return 0;
}
