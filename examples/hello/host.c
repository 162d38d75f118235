// Runs hello.c twice on 2 x 2 cores, with other arguments for each core, and
// without loading it again.

#include "../check.h"

#ifndef KERNEL
#define KERNEL "hello.elf"
#endif

enum { ROWS = 2, COLS = 2 };

int main(void) {
  eze_group *group = open_and_load(ROWS, COLS, KERNEL);
  for (int run = 1; run <= 2; run++) {
    for (int core = 0; core < ROWS * COLS; core++)
      check(eze_set_args(group, core, 1000 * run, 100, 20, core));
    check(eze_start(group, EZE_ALL_CORES));
    check(eze_wait(group, EZE_ALL_CORES, EZE_FOREVER));

    printf("Exit codes:");
    for (int core = 0; core < ROWS * COLS; core++) {
      int32_t code;
      check(eze_exit_code(group, core, &code));
      printf(" %d", code);
    }
    printf("\n");
    fflush(stdout);
  }
  eze_close(group);
  return 0;
}
