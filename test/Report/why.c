// RUN: eze-cc %s -o %t
// RUN: eze-size --why table %t | FileCheck %s
// RUN: not eze-size --why unused %t 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: eze-cc -s %s -o %t
// RUN: not eze-size --why table %t 2>&1 | FileCheck %s --check-prefix=STRIPPED

// CHECK:      table (40 bytes)
// CHECK-NEXT:   needed by look_up ({{[0-9]+}} bytes)
// CHECK-NEXT:   needed by main ({{[0-9]+}} bytes)
// CHECK:        kept:

// ABSENT: error: 'unused' is not in {{.*}}; it may have been inlined, or dropped
// STRIPPED: error: {{.*}} does not record why it holds each symbol

volatile int table[10];
__attribute__((noinline)) int look_up(int i) { return table[i]; }
int unused(void) { return 7; }
int main(int argc, char **argv) { return look_up(argc); }
