// e-lib: the barrier. The other cores set their flag on the first core, which
// then sets flag 0 on each of them. A flag is cleared by the core that has it.

#include <e_coreid.h>
#include <e_mutex.h>
#include <eze/address.h>

void e_barrier_init(volatile e_barrier_t flags[],
                    volatile e_barrier_t *targets[]) {
  unsigned index = 0, own = 0;
  for (unsigned row = 0; row < e_group_config.group_rows; row++)
    for (unsigned col = 0; col < e_group_config.group_cols; col++, index++) {
      ez_core core = e_coreid_from_coords(row, col);
      targets[index] = ez_global(flags, core);
      if (core == ez_core_id())
        own = index;
    }
  targets[0] += own;
}

static void take(volatile e_barrier_t *flag) {
  while (!*flag) {
  }
  *flag = 0;
}

void e_barrier(volatile e_barrier_t *flags, volatile e_barrier_t *targets[]) {
  ez_compiler_barrier();
  if (e_group_config.core_row | e_group_config.core_col) {
    *targets[0] = 1;
    take(flags);
  } else {
    int size = e_group_config.group_rows * e_group_config.group_cols;
    for (int other = size; --other > 0;)
      take(flags + other);
    for (int other = size; --other > 0;)
      *targets[other] = 1;
  }
  ez_compiler_barrier();
}
