// RUN: %python %S/Inputs/shrinks.py loop-rotation %s %t.o -fno-eze-variants
// RUN: %python %S/Inputs/shrinks.py loop-counters %s %t.o

// No bound is clamped, no index is shifted, and each decrement is the test.
// RUN: eze-cc -Oz -S %s -o - | FileCheck %s --implicit-check-not=lsl \
// RUN:   --implicit-check-not=movgt

// CHECK-LABEL: sum:
// CHECK:       sub [[N:r[0-7]]],[[N]],#1
// CHECK-NEXT:  b{{lt|gte}}
int sum(const int *values, int count) {
  int total = 0;
  for (int i = 0; i < count; i++)
    total += values[i];
  return total;
}

// CHECK-LABEL: pulse:
// CHECK:       sub [[N:r[0-7]]],[[N]],#1
// CHECK-NEXT:  bne
void pulse(volatile int *port) {
  for (int i = 0; i < 100; i++)
    *port = 1;
}
