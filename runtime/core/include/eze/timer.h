/* The two event timers. Each counts down, and at zero stops and interrupts. */

#ifndef EZE_TIMER_H
#define EZE_TIMER_H

#include <eze/registers.h>

EZ_BEGIN_C

/* The values are the places of the timers' fields in CONFIG. */
typedef enum { EZ_TIMER0 = 4, EZ_TIMER1 = 8 } ez_timer;

typedef enum {
  EZ_EVENT_NONE = 0,
  EZ_EVENT_CLOCK = 1,
  EZ_EVENT_IDLE = 2,
  EZ_EVENT_INTEGER_INSTRUCTION = 4,
  EZ_EVENT_FPU_INSTRUCTION = 5,
  EZ_EVENT_DUAL_ISSUE = 6,
  EZ_EVENT_LOAD_STALL = 7,
  EZ_EVENT_REGISTER_STALL = 8,
  EZ_EVENT_LOCAL_FETCH_STALL = 10,
  EZ_EVENT_LOCAL_LOAD_STALL = 11,
  EZ_EVENT_EXTERNAL_FETCH_STALL = 12,
  EZ_EVENT_EXTERNAL_LOAD_STALL = 13,
  EZ_EVENT_MESH0 = 14,
  EZ_EVENT_MESH1 = 15
} ez_event;

#define EZ_TIMER_MAX 0xFFFFFFFFU

EZ_ROUTINE unsigned ez_timer_get(ez_timer timer) {
  unsigned count = EZ_MOVFS(ctimer0);
  return timer == EZ_TIMER0 ? count : EZ_MOVFS(ctimer1);
}

EZ_ROUTINE void ez_timer_set(ez_timer timer, unsigned count) {
  if (timer == EZ_TIMER0)
    EZ_MOVTS(ctimer0, count);
  else
    EZ_MOVTS(ctimer1, count);
}

/* Chooses what the timer counts. */
EZ_INLINE void ez_timer_select(ez_timer timer, ez_event event) {
  /* One statement, so that no switch of the FPU's mode can fall inside it. */
  unsigned config;
  __asm__ volatile("movfs %0, config\n\t"
                   "orr %0, %0, %1\n\t"
                   "eor %0, %0, %2\n\t"
                   "movts config, %0"
                   : "=&r"(config)
                   : "r"(15U << timer), "r"((15U ^ event) << timer)
                   : "cc", "memory");
}

/* Likewise, and returns its present value. */
EZ_ROUTINE unsigned ez_timer_start(ez_timer timer, ez_event event) {
  ez_timer_select(timer, event);
  return ez_timer_get(timer);
}

/* Returns the value at which it stopped. */
EZ_ROUTINE unsigned ez_timer_stop(ez_timer timer) {
  return ez_timer_start(timer, EZ_EVENT_NONE);
}

/* Spins for at least that many clock cycles, using up the timer. */
void ez_timer_wait(ez_timer timer, unsigned cycles);

EZ_END_C

#endif
