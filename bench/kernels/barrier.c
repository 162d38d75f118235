/* Returns once every core of the group has called it. */
#include "group.h"

void barrier(void) {
  volatile unsigned char *mine = flags, *first = on_first_core(flags);
  int index = GROUP->index;
  if (index) {
    mine[0] = 1;
    first[index] = 1;
    while (mine[0]) {
    }
    return;
  }
  for (int other = GROUP->size - 1; other > 0; other--) {
    while (!mine[other]) {
    }
    mine[other] = 0;
  }
  release_all(first);
}
