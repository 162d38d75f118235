/* Waiting with the core asleep. A program that waits gives up the user
   interrupt to the runtime. Each function is a compiler barrier, and those that
   wait leave interrupts enabled. */

#ifndef EZE_WAIT_H
#define EZE_WAIT_H

#include <eze/mutex.h>

EZ_BEGIN_C

/* Sleeps while the word, in this core's memory, holds that value. Whoever
   changes it must use ez_wake, or be an interrupt handler of this core. */
void ez_wait(const volatile unsigned *word, unsigned value);

/* Stores to the word at a global address, and wakes its core. That core then
   also sees all that this one wrote to it earlier. */
void ez_wake(volatile unsigned *word, unsigned value);

/* A count of unfinished work, on the core that waits for it. Zero it first. */
typedef struct {
  ez_mutex lock;
  volatile unsigned count;
} ez_wait_group;

/* These two take its global address, from any core. */
void ez_wait_group_add(ez_wait_group *group, int amount);
EZ_INLINE void ez_wait_group_done(ez_wait_group *group) {
  ez_wait_group_add(group, -1);
}

/* Takes its local address, and sleeps until the count is 0. */
void ez_wait_group_wait(ez_wait_group *group);

EZ_END_C

#endif
