// e-lib's mutex and barrier, around plain data.
// RUN: %cc %s -T %ldf/internal.ldf -le-lib -o %t.elf
// RUN: %seeds %t.elf

#include "check.h"
#include <e_lib.h>

static volatile e_barrier_t flags[64], *targets[64];
static e_mutex_t mutex;
static unsigned count;

int main(void) {
  unsigned size = e_group_config.group_rows * e_group_config.group_cols;
  unsigned *shared = e_get_global_address(0, 0, &count);
  if (e_get_coreid() == e_group_config.group_id)
    spin(300);
  e_barrier_init(flags, targets);
  for (unsigned round = 1; round <= 2; round++) {
    e_mutex_lock(0, 0, &mutex);
    CHECK(e_mutex_trylock(0, 0, &mutex) == e_get_coreid());
    // The first core's own write would otherwise trail its part in the barrier.
    unsigned raised = ++*shared;
    while (*(volatile unsigned *)shared != raised) {
    }
    e_mutex_unlock(0, 0, &mutex);
    e_barrier(flags, targets);
    CHECK(*shared == round * size);
    e_barrier(flags, targets);
  }
  return 0;
}
