// Ends an example's host program if a call of libezehost has failed.

#ifndef EXAMPLES_CHECK_H
#define EXAMPLES_CHECK_H

#include <ezehost.h>
#include <stdio.h>
#include <stdlib.h>

static inline void check(int result) {
  if (result != EZE_OK) {
    fprintf(stderr, "error: %s\n", eze_error());
    exit(EXIT_FAILURE);
  }
}

static inline eze_group *open_and_load(unsigned rows, unsigned cols,
                                       const char *program) {
  eze_group *group = eze_open(rows, cols, NULL);
  check(group ? eze_load(group, EZE_ALL_CORES, program) : EZE_ERROR);
  return group;
}

#endif
