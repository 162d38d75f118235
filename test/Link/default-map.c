// The default map: configuration, barrier, banks, external memory and the note.
// RUN: eze-cc %s -mmax-cores=64 -o %t && eze-run %t
// RUN: llvm-readelf -Sn %t | FileCheck %s
// RUN: llvm-nm -n %t | FileCheck %s --check-prefix=SYMBOLS
// RUN: eze-cc %s -mmax-cores=64 -o %t -Wl,--no-whole-program && eze-run %t
// RUN: llvm-nm -n %t | FileCheck %s --check-prefix=SYMBOLS

// CHECK:      ivt_reset    PROGBITS 00000000 {{[0-9a-f]+}} 000004
// CHECK-NEXT: ivt_timer1   PROGBITS 00000010 {{[0-9a-f]+}} 000004
// CHECK-NEXT: .eze.config  PROGBITS 00000028 {{[0-9a-f]+}} 000040
// CHECK-NEXT: .eze.barrier NOBITS   00000068 {{[0-9a-f]+}} 000040
// CHECK:      description data: 01 00 00 00 00 80 00 00 40 00 00 00

// SYMBOLS: 00000068 B __eze_barrier
// SYMBOLS: 00002000 D first
// SYMBOLS: 00002004 D second
// SYMBOLS: 00002008 D third
// SYMBOLS: 00004000 T in_bank2
// SYMBOLS: 00006000 B zeros
// SYMBOLS: 00007ff8 A __stack
// SYMBOLS: 8e000000 T in_dram
// SYMBOLS: 8f000000 D shared

// RUN: not eze-cc %s -DBANK1_FULL -o %t 2>&1 | FileCheck %s --check-prefix=FULL
// FULL: error: the sections for bank 1 do not fit in what the program leaves of it

#define IN(name) __attribute__((section(name)))

IN(".data_bank1") int first = 1;
IN(".data_bank1") int second = 2;
IN(".data.bank1") int third = 3;
IN(".bss.bank3") volatile int zeros[4];
IN("shared_dram") volatile int shared = 4;
#ifdef BANK1_FULL
IN(".data_bank1") char filler[8192];
#endif

__attribute__((noinline)) IN(".text.bank2") int in_bank2(void) {
  return third + zeros[1];
}
__attribute__((noinline)) IN("code_dram") int in_dram(void) {
  return in_bank2() + shared;
}
__attribute__((interrupt("timer1"))) void tick(void) { zeros[0] = 1; }

int main(void) { return in_dram() != 7; }
