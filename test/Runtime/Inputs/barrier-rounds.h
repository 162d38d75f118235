// Cores exchange plain data round after round, with only BARRIER() between them.

#include "check.h"
#include <ezecore.h>

static unsigned pulled[4], pushed, at_first[64];

static unsigned index_of(ez_core core) {
  return ez_row_of(core) * ez_config.group_cols + ez_col_of(core);
}

int main(void) {
  unsigned me = ez_config.core_index, size = ez_config.group_size;
  ez_core next = ez_neighbor(EZ_NEXT);
  for (unsigned round = 1; round <= 3; round++) {
    // The first core, the last and one between take turns at being late.
    if (me == (round == 1 ? 0 : round == 2 ? size - 1 : size / 2))
      spin(300);
    for (int i = 0; i < 4; i++)
      pulled[i] = round << 16 | me << 8 | i;
    *(unsigned *)ez_global_first(&at_first[me]) = round;
    *(unsigned *)ez_global(&pushed, next) = round;
    ez_fence(next);
    BARRIER();

    const unsigned *theirs = ez_global(pulled, next);
    for (int i = 0; i < 4; i++)
      CHECK(theirs[i] == (round << 16 | index_of(next) << 8 | i));
    CHECK(pushed == round);
    for (unsigned i = 1; me == 0 && i < size; i++)
      CHECK(at_first[i] == round);
    BARRIER();
  }
  return 0;
}
