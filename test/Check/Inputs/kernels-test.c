/* Calls a KERNEL of bench/kernels as each core of some groups. A timer's handler stands in
   for the other cores. */
#include <ezecore.h>

void KERNEL(void);
unsigned char flags[16];

static volatile ez_config_t *const group = (ez_config_t *)0x28;

__attribute__((interrupt("timer0"))) static void arrive(void) {
  for (unsigned core = 0; core < group->group_size; core++)
    ((volatile unsigned char *)flags)[core] = core && !group->core_index;
}

int main(void) {
  for (unsigned rows = 1; rows <= 4; rows++)
    for (unsigned cols = 1; cols <= 4; cols++) {
      group->group_rows = rows;
      group->group_cols = cols;
      group->group_size = rows * cols;
      for (unsigned index = 0; index < rows * cols; index += 5) {
        group->core_index = index;
        if (rows * cols > 1) {
          ez_timer_set(EZ_TIMER0, 200);
          ez_timer_start(EZ_TIMER0, EZ_EVENT_CLOCK);
        }
        KERNEL();
      }
    }
}
