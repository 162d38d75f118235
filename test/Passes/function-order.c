// A callee moves next to its caller, past the function that kept them apart.
// RUN: eze-cc -Oz -c %s -o %t.o && eze-objdump -d %t.o | FileCheck %s
// CHECK: : {{[0-9a-f]+}} bl {{.*}}<callee>

// RUN: eze-cc -Oz -fno-eze-function-order -c %s -o %t.o
// RUN: eze-objdump -d %t.o | FileCheck %s --check-prefix=OFF
// OFF: <callee>:
// OFF: <between>:
// OFF: <caller>:
// OFF: : {{[0-9a-f]+ [0-9a-f]+}} bl {{.*}}<callee>

__attribute__((noinline)) int callee(int x) { return x + 1; }

#define STORE(n) p[n] = 1000 * (n) + 7;
#define STORE4(n) STORE(n) STORE(n + 1) STORE(n + 2) STORE(n + 3)
#define STORE16(n) STORE4(n) STORE4(n + 4) STORE4(n + 8) STORE4(n + 12)
void between(volatile int *p) { STORE16(0) STORE16(16) STORE16(32) }

int caller(int x) { return callee(x + 2) ^ 1; }
