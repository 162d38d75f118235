// With no script, sections may still be moved, even past the chip's 32 KB.
// RUN: eze-cc %s -Wl,--section-start=IVT_RESET=0,-Ttext=0x300,-Tdata=0xc000 \
// RUN:   -Wl,--defsym=__stack=0xefff0 -o %t && eze-run %t
// RUN: llvm-nm -n %t | FileCheck %s
// CHECK: 00000300 t __eze_enter
// CHECK: 0000c000 D value
// CHECK: 0000c004 B zero
// CHECK: 000efff0 A __stack

volatile int value = 3, zero;
int main(void) { return value + zero != 3; }
