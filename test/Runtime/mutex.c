// Every core adds to two plain counters on the last core.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: %seeds %t.c.elf %t.asm.elf

#include "check.h"
#include <ezecore.h>

static ez_mutex mutex;
static struct counts {
  unsigned turns, sum;
} counts;

enum { TURNS = 3 };

int main(void) {
  unsigned me = ez_config.core_index, size = ez_config.group_size;
  ez_core last = ez_core_at(ez_config.group_rows - 1, ez_config.group_cols - 1);
  ez_mutex *lock = ez_global(&mutex, last);
  struct counts *shared = ez_global(&counts, last);

  if (me == size - 1)
    spin(300);
  for (int turn = 0; turn < TURNS; turn++) {
    if (turn == 1) {
      while (ez_mutex_trylock(lock)) {
      }
    } else {
      ez_mutex_lock(lock);
    }
    CHECK(ez_mutex_trylock(lock) != 0);
    shared->turns++;
    shared->sum += me;
    ez_mutex_unlock(lock);
  }

  ez_barrier();
  if (me == 0) {
    ez_mutex_lock(lock);
    CHECK(shared->turns == TURNS * size);
    CHECK(shared->sum == TURNS * size * (size - 1) / 2);
  }
  return 0;
}
