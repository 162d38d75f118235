// Delays.

#include <eze/timer.h>

void ez_timer_wait(ez_timer timer, unsigned cycles) {
  ez_timer_set(timer, cycles);
  ez_timer_start(timer, EZ_EVENT_CLOCK);
  while (ez_timer_get(timer)) {
  }
}
