// Source lines come from an object's DWARF, section by section, or a program's.

// RUN: eze-cc -g -O0 -ffunction-sections -c %s -o %t.o
// RUN: eze-objdump -S -l %t.o | grep -v '^//' | FileCheck %s
// RUN: eze-cc %t.o -o %t
// RUN: eze-objdump -S -l --disassemble=seven %t | grep -v '^//' \
// RUN:   | FileCheck %s

int main(void) {
  extern int seven(void);
  return seven();
}

// CHECK:      <seven>:
// CHECK:      objdump-source.c:[[@LINE+5]]
// CHECK:      return 7;
// CHECK:      rts
// clang-format off
int seven(void) {
  return 7;
}
// clang-format on
