// Variables in named sections all stay, in source order and at GCC's offsets.
// RUN: eze-cc -c %s -o %t.o
// RUN: llvm-nm -n %t.o | FileCheck %s
// RUN: %ir %s | FileCheck %s --check-prefix=IR

// On request they are in the order of an optimising GCC.
// RUN: e-gcc -O2 -ftoplevel-reorder -c %s -o %t.o
// RUN: llvm-nm -n %t.o | FileCheck %s --check-prefix=REVERSE
// REVERSE: 00000000 {{.}} last
// REVERSE: 00000004 {{.}} counter.count
// REVERSE: 00000008 {{.}} bytes
// REVERSE: 0000000c {{.}} unused

#define SHARED __attribute__((section("shared_dram")))

extern int last;
int *early_use = &last;

// CHECK: 00000000 {{.}} unused
static int unused SHARED;
// CHECK: 00000008 {{.}} bytes
char bytes[3] SHARED = {1};

// CHECK: 0000000c {{.}} counter.count
int counter(void) {
  static int count SHARED;
  return ++count;
}

// CHECK: 00000010 {{.}} last
int last SHARED;

// IR-LABEL: @read_loader_word(
// IR: load i32, ptr @loader_word
const int loader_word __attribute__((section("loader")));
int read_loader_word(void) { return loader_word; }
