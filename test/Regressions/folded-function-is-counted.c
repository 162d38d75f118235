// The counter of folded functions once read the name of one that was gone.
// RUN: eze-cc -mllvm -stats -mllvm -eze-trace=fold-functions %s -o %t 2>&1 | FileCheck %s
// CHECK: 2 eze-fold-functions

volatile int sum;
#define TWIN(name)                                                             \
  __attribute__((noinline)) static void name(int x) {                          \
    sum += x * 5;                                                              \
    sum ^= x;                                                                  \
  }
TWIN(first)
TWIN(second)
TWIN(third)

int main(void) {
  first(sum), second(sum), third(sum);
  return sum;
}
