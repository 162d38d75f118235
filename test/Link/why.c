// .eze.why pairs each symbol with what pulled it in, also where the call has no
// relocation.
// RUN: eze-cc %s -o %t && llvm-readelf -p .eze.why %t | FileCheck %s
// CHECK:      ] _start
// CHECK-NEXT: ] (the entry point)
// CHECK:      ] mailbox
// CHECK-NEXT: ] (in a named section)
// CHECK:      ] outer
// CHECK-NEXT: ] main
// CHECK:      ] inner
// CHECK-NEXT: ] outer
// CHECK:      ] table
// CHECK-NEXT: ] inner

__attribute__((section("shared_dram"))) int mailbox;
static volatile int table[100];
__attribute__((noinline)) static int inner(void) { return table[5]; }
__attribute__((noinline)) static int outer(void) { return inner() + 1; }
int main(void) { return outer() - 1; }
