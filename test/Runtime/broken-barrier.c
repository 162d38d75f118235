// The seeds must catch a barrier that is only slightly wrong, or their passing
// would say nothing. This one raises its own flag after telling the first core,
// and so can undo a release that comes quickly.
// RUN: %cc %s -o %t.broken.elf -DBROKEN
// RUN: not %python %S/Inputs/run-seeds.py 200 %t.broken.elf 2>&1 | FileCheck %s
// RUN: %cc %s -o %t.right.elf
// RUN: %python %S/Inputs/run-seeds.py 2 %t.right.elf
// CHECK: exit status {{[0-9]+}}: eze-run

#include <ezecore.h>

static volatile unsigned char flags[64];

static void barrier(void) {
  volatile unsigned char *first = ez_global_first(flags);
  ez_compiler_barrier();
  if (ez_config.core_index) {
#ifdef BROKEN
    first[ez_config.core_index] = 1;
    flags[0] = 1;
#else
    flags[0] = 1;
    first[ez_config.core_index] = 1;
#endif
    while (flags[0]) {
    }
  } else {
    for (unsigned other = 1; other < ez_config.group_size; other++) {
      while (!flags[other]) {
      }
      flags[other] = 0;
    }
    for (unsigned row = 0; row < ez_config.group_rows; row++)
      for (unsigned col = 0; col < ez_config.group_cols; col++)
        *(volatile char *)ez_global_core(flags, row, col) = 0;
  }
  ez_compiler_barrier();
}

#define BARRIER barrier
#include "barrier-rounds.h"
