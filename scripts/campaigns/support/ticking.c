/* Interrupts the program at uneven times, with a handler that needs both of the
   FPU's modes, the flags and helper routines. TICKING is the seed. */
#include "support.h"
#include <stdlib.h>

static volatile u32 state = TICKING, ticks, wrong;

/* The section keeps it in local memory under every map. */
__attribute__((interrupt("timer0"), section(".text.bank3"))) void tick(void) {
  u32 old = state;
  state = (old * 1664525) + 1013904223;
  volatile int small = (int)(old >> 24);
  float half = (float)small * 0.5F;
  if ((int)((half * half * 4) + half + half) != small * (small + 1))
    wrong = 1;
  if (TICKING & 1 &&
      (old / (small + 1) * (small + 1)) + (old % (small + 1)) != old)
    wrong = 1;
  ticks++;
  ez_timer_set(EZ_TIMER0, 80 + (state >> 25));
}

void start_ticking(void) {
  ez_irq_mask(EZ_IRQ_BIT(EZ_IRQ_TIMER0), 0);
  ez_timer_set(EZ_TIMER0, 1);
  ez_timer_select(EZ_TIMER0, EZ_EVENT_CLOCK);
  ez_irq_enable();
}

void stop_ticking(void) {
  ez_timer_select(EZ_TIMER0, EZ_EVENT_NONE);
  if (wrong || !ticks)
    abort();
}
