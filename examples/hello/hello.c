// Greets from every core, and exits with the sum of its arguments.
//
//   eze-cc hello.c -o hello.elf
//   eze-run --rows 2 --cols 2 hello.elf    (the arguments are then 0)

#include <ezecore.h>
#include <stdio.h>

int main(int a, int b, int c, int d) {
  for (unsigned turn = 0; turn < ez_config.group_size; turn++) {
    if (turn == ez_config.core_index)
      printf("Hello from core (%u,%u), with %d %d %d %d\n", ez_config.core_row,
             ez_config.core_col, a, b, c, d);
    ez_barrier();
  }
  return a + b + c + d;
}
