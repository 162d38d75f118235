// Under fast.ldf, code that calls no library stays out of the DRAM. There it
// would be slow, and another core's program would be loaded over it.
// RUN: eze-cc %s -T %ldf/fast.ldf -o %t.elf
// RUN: llvm-nm %t.elf | FileCheck %s --implicit-check-not='{{^8.* [tT] }}'
// RUN: eze-run %t.elf
// CHECK: {{^0000.*}} __eze_

volatile int three = 3;
volatile float half = 0.5f;

int main(void) { return three * three / three != (int)(half * 6); }
