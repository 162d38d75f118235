// GCC's objects and executables are read too.

// REQUIRES: gnu-gcc
// RUN: epiphany-elf-gcc -Os -c %s -o %t.o
// RUN: eze-size %s %t.o | FileCheck %s
// RUN: epiphany-elf-gcc %t.o -T %root/scripts/peer/flat.ld -o %t
// RUN: eze-size --stack %t | FileCheck %s --check-prefix=STACK

// CHECK: {{^}}deep {{[0-9]+ [0-9]+ [0-9]+% [0-9]+ [0-9]+ [0-9]+%}}

// GCC calls through a register, and opens a large frame with one.
// STACK: _main ({{[0-9]+}}) > _deep ({{40[0-9][0-9]}})
__attribute__((noinline)) int deep(int i) {
  volatile char bytes[4000];
  return bytes[i];
}

int main(int argc, char **argv) { return deep(argc) + 1; }
