// Forms that LLVM prefers, but whose constants are long here.
// RUN: eze-cc -S -Oz -fno-eze-function-order -fno-eze-branch-relays %s -o - | FileCheck %s

// CHECK-LABEL: between:
// CHECK: sub
// CHECK-NEXT: sub r0,r0,#1
// CHECK-NEXT: rts
int between(int low, int high) { return high - low - 1; }

// CHECK-LABEL: without:
// CHECK: orr
// CHECK-NEXT: eor
unsigned without(unsigned set, unsigned gone) { return set & ~gone; }

// CHECK-LABEL: low_bits:
// CHECK: mov {{r.}},#1
// CHECK-NEXT: lsl
// CHECK-NEXT: sub r0,r0,#1
unsigned low_bits(int count) { return (1U << count) - 1; }

// CHECK-LABEL: less_one:
// CHECK-NOT: movt
// CHECK: fsub
float less_one(float x) { return x - 1; }

// CHECK-LABEL: less_quarter_of:
// CHECK-NOT: movt
// CHECK: fmsub
float less_quarter_of(float x, float y) { return x + (y * -0.25F); }
