// Address 0 is memory: an access there is kept, and proves nothing.
// RUN: %ir -Wall -Werror %s | FileCheck %s

// CHECK-LABEL: @store(
// CHECK-NEXT: store i32 1, ptr null
void store(void) { *(int *)0 = 1; }

// CHECK-LABEL: @check(
// CHECK: icmp eq ptr %0, null
int check(int *p) { return *p + (p == 0); }
