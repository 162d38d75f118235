// e-lib: the event timers.

#include <e_ctimers.h>
#include <eze/timer.h>

// Programs pass other numbers too, and the eSDK takes those for timer 1.
static ez_timer timer_of(e_ctimer_id_t id) {
  return id ? EZ_TIMER1 : EZ_TIMER0;
}

unsigned e_ctimer_get(e_ctimer_id_t timer) {
  return ez_timer_get(timer_of(timer));
}

unsigned e_ctimer_set(e_ctimer_id_t timer, unsigned count) {
  ez_timer_set(timer_of(timer), count);
  return count;
}

unsigned e_ctimer_start(e_ctimer_id_t timer, e_ctimer_config_t event) {
  return ez_timer_start(timer_of(timer), (ez_event)event);
}

unsigned e_ctimer_stop(e_ctimer_id_t timer) {
  return e_ctimer_start(timer, E_CTIMER_OFF);
}

void e_wait(e_ctimer_id_t timer, unsigned cycles) {
  ez_timer_wait(timer_of(timer), cycles);
}
