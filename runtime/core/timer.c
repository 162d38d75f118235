// Delays.

#include <eze/timer.h>

void ez_timer_wait(ez_timer timer, unsigned cycles) {
  ez_timer_set(timer, cycles);
  // Starting it again changes nothing, and is shorter than a second call.
  while (ez_timer_start(timer, EZ_EVENT_CLOCK)) {
  }
}
