/* Barriers and fences. Each function is a compiler barrier too. */

#ifndef EZE_BARRIER_H
#define EZE_BARRIER_H

#include <eze/address.h>

EZ_BEGIN_C

/* Returns once every core of the group has called it. The cores may run
   different programs. After it, all can see what each wrote before it to its
   own memory or to the first core's; other writes need a fence first. */
void ez_barrier(void);

/* The same in hardware, asleep, for a group that is the whole chip. It owns the
   wand interrupt, and leaves interrupts enabled. */
void ez_chip_barrier(void);

/* Returns once this core's writes have arrived at the core or DRAM that holds
   scratch: the global address of a byte that no other core writes. */
EZ_INLINE void ez_fence_at(volatile unsigned char *scratch) {
  unsigned char mark;
  ez_compiler_barrier();
  mark = *scratch + 1;
  *scratch = mark;
  while (*scratch != mark) {
  }
  ez_compiler_barrier();
}

/* Likewise for a core of the group that runs the same program. */
void ez_fence(ez_core core);

EZ_END_C

#endif
