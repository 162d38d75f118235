// The workgroup's barrier. Every core has a byte for each core of the group.
// The others set their byte on the first core, and watch their own byte 0 until
// the first core clears it.

#include <eze/barrier.h>
#include <eze/group.h>

extern volatile unsigned char __eze_barrier[];

// The farthest core goes first, so that all leave at about the same time.
static void release_all(volatile unsigned char *first) {
  int row = ez_config.group_rows - 1, last_col = ez_config.group_cols - 1;
  do {
    int col = last_col;
    do
      first[(row << 6 | col) << 20] = 0;
    while (--col >= 0);
  } while (--row >= 0);
}

void ez_barrier(void) {
  volatile unsigned char *mine = __eze_barrier, *first = ez_global_first(mine);
  int index = ez_config.core_index, size = ez_config.group_size;
  ez_compiler_barrier();
  if (index) {
    mine[0] = 1;
    first[index] = 1;
    while (mine[0]) {
    }
  } else {
    for (int other = size - 1; other > 0; other--) {
      while (!mine[other]) {
      }
      mine[other] = 0;
    }
    release_all(first);
  }
  ez_compiler_barrier();
}
