// eze-run exits with main's value: on a mesh, the first that is not zero.

// RUN: eze-cc %s -o %t.elf
// RUN: %status eze-run %t.elf 0 42 | FileCheck %s -DCODE=42
// RUN: %status eze-run %t.elf 0 -1 | FileCheck %s -DCODE=255
// RUN: %status eze-run %t.elf 5 42 | FileCheck %s -DCODE=0
// RUN: %status eze-run --rows 2 --cols 4 %t.elf 5 40 | FileCheck %s -DCODE=45
// CHECK: status [[CODE]]{{$}}

// The same program as S-records.
// RUN: llvm-objcopy -O srec %t.elf %t.srec
// RUN: %status eze-run --cols 2 %t.srec 1 42 | FileCheck %s -DCODE=43

// A failure must not look like success because its low byte is zero.
// RUN: %status eze-run %t.elf 0 0x100 | FileCheck %s --check-prefix=WIDE
// WIDE: exited with 256
// WIDE: status 1{{$}}

#include <ezecore.h>

int main(int first, int code) {
  int index = ez_config.core_index;
  return index >= first ? code + index : 0;
}
