// The map shows each region, section and symbol, even of a program too big.
// RUN: eze-cc %s -Wl,-Map=%t.map -o %t && FileCheck %s < %t.map
// RUN: eze-cc %s -Wl,-M -o %t | FileCheck %s
// CHECK:      local memory 0x00000000 32760 8196 25.0%
// CHECK:      0x00000028 64 .eze.config
// CHECK:      .text from whole-program.o
// CHECK-NEXT: main from map-file.o (map-file.c)
// CHECK:      0x00002000 4 .data_bank1
// CHECK-NEXT: 0x00002000 4 .data_bank1 from map-file.o (map-file.c)
// CHECK-NEXT: 0x00002000 4 result
// CHECK:      0x00007ff8 __stack

// RUN: not eze-cc %s -mlocal-memory=4K -Wl,-Map,%t.map -o %t
// RUN: FileCheck %s --check-prefix=FULL < %t.map
// FULL: local memory 0x00000000 4088 8196 200.5%

__attribute__((section(".data_bank1"))) int result;
int main(void) { return result; }
