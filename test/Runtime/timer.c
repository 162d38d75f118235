// Each timer counts by itself, and leaves the rest of CONFIG alone.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: eze-run %t.c.elf
// RUN: eze-run %t.asm.elf

#include "check.h"
#include <ezecore.h>

static volatile int three = 3;
static volatile float half = 0.5f;

static void check_timer(ez_timer timer, ez_timer other) {
  ez_timer_set(other, 77);
  ez_timer_set(timer, 10000);
  CHECK(ez_timer_get(timer) == 10000 && ez_timer_get(other) == 77);

  CHECK(ez_timer_start(timer, EZ_EVENT_EXTERNAL_LOAD_STALL) == 10000);
  ez_timer_start(timer, EZ_EVENT_CLOCK);
  CHECK(three * three == 9 && half + half == 1); // switches the FPU's mode
  CHECK((EZ_MOVFS(config) & 0xFF0) == 1U << timer);
  spin(100);
  unsigned left = ez_timer_stop(timer);
  CHECK(left < 10000 - 100 && left > 5000);
  spin(100);
  CHECK(ez_timer_get(timer) == left && ez_timer_get(other) == 77);

  ez_timer_set(other, EZ_TIMER_MAX);
  ez_timer_start(other, EZ_EVENT_CLOCK);
  ez_timer_wait(timer, 0);
  ez_timer_wait(timer, 5000);
  unsigned passed = EZ_TIMER_MAX - ez_timer_stop(other);
  CHECK(passed >= 5000 && passed < 5500);
  ez_timer_stop(timer);
}

int main(void) {
  check_timer(EZ_TIMER0, EZ_TIMER1);
  check_timer(EZ_TIMER1, EZ_TIMER0);

  ez_reg_write(EZ_REG_CTIMER1, 1234);
  while (ez_reg_read(EZ_REG_CTIMER1) != 1234) {
  }
  CHECK(EZ_MOVFS(ctimer1) == 1234);
  CHECK(ez_reg_read(EZ_REG_COREID) == ez_core_id());
  return 0;
}
