// The seeds must catch a barrier that is only slightly wrong, or their passing
// would say nothing. In this one the first core clears the others' flags after
// it has released them, and so can wipe out a quick core's next arrival.
// RUN: %cc %s -o %t.broken.elf -DBROKEN=1
// RUN: not %python %S/Inputs/run-seeds.py 50 %t.broken.elf 2>&1 | FileCheck %s
// RUN: %cc %s -o %t.right.elf -DBROKEN=0
// RUN: %seeds %t.right.elf
// CHECK: exit status {{[0-9]+}}: eze-run

#include <ezecore.h>

static volatile unsigned char flags[64];

static void clear_arrivals(void) {
  for (unsigned other = 1; other < ez_config.group_size; other++)
    flags[other] = 0;
}

static void lead(void) {
  for (unsigned other = 1; other < ez_config.group_size; other++)
    while (!flags[other]) {
    }
  if (!BROKEN)
    clear_arrivals();
  for (unsigned row = 0; row < ez_config.group_rows; row++)
    for (unsigned col = 0; col < ez_config.group_cols; col++)
      *(volatile char *)ez_global_core(flags, row, col) = 0;
  if (BROKEN)
    clear_arrivals();
}

static void follow(void) {
  flags[0] = 1;
  *(volatile char *)ez_global_first(flags + ez_config.core_index) = 1;
  while (flags[0]) {
  }
}

static void barrier(void) {
  ez_compiler_barrier();
  if (ez_config.core_index)
    follow();
  else
    lead();
  ez_compiler_barrier();
}

#define BARRIER barrier
#include "barrier-rounds.h"
