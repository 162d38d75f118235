// Start-up takes its optional steps in order, whichever the program needs.
// RUN: %cc %s -o %t.elf -DMODE=0 && eze-run %t.elf | FileCheck %s
// RUN: %cc %s -o %t.elf -DMODE=0 -fleading-underscore && eze-run %t.elf | FileCheck %s
// RUN: %cc %s -o %t.elf -DMODE=1 -mfp-mode=truncate && eze-run %t.elf | FileCheck %s
// RUN: %cc %s -o %t.elf -DMODE=0x80000 -mfp-mode=int && eze-run %t.elf | FileCheck %s
// CHECK: first second main last

#include "check.h"
#include <ezecore.h>

#define SAY(text) write(1, text, sizeof(text) - 1)

__attribute__((constructor(200))) static void second(void) { SAY("second "); }
__attribute__((constructor(101))) static void first(void) { SAY("first "); }
__attribute__((destructor)) static void last(void) { SAY("last\n"); }

// In assembly, so that the compiler must hand over the mode of its convention.
unsigned config_at_call(void);
__asm__(".global config_at_call, _config_at_call\n"
        "config_at_call: _config_at_call: movfs r0, config\n rts");

int main(void) {
  CHECK(ez_state.status == EZ_RUNNING && (unsigned)ez_state.sp == 0x7FF8);
  CHECK(EZ_MOVFS(ipend) == 0 && !(EZ_MOVFS(status) & 2));
  CHECK((config_at_call() & 0xE0001) == MODE);
  SAY("main ");
  return 0;
}
