// Shares a noisy signal among 2 x 2 cores, and checks what they make of it.

#include "../check.h"
#include "filter.h"

#ifndef KERNEL
#define KERNEL "dma-filter.elf"
#endif

enum { ROWS = 2, COLS = 2, BLOCKS_EACH = 9 };
enum { SAMPLES = ROWS * COLS * BLOCKS_EACH * BLOCK };

static int16_t input[SAMPLES + MARGIN], output[SAMPLES];

int main(void) {
  for (int i = 0; i < SAMPLES + MARGIN; i++)
    input[i] = (i % 500 - 250) * 40 + i * 7919 % 2001;

  eze_group *group = open_and_load(ROWS, COLS, KERNEL);
  uint32_t from, to;
  check(eze_alloc_shared(group, sizeof input, &from));
  check(eze_alloc_shared(group, sizeof output, &to));
  check(eze_write(group, 0, from, input, sizeof input));
  for (int core = 0; core < ROWS * COLS; core++) {
    uint32_t offset = core * sizeof output / (ROWS * COLS);
    check(
        eze_set_args(group, core, from + offset, to + offset, BLOCKS_EACH, 0));
  }
  check(eze_start(group, EZE_ALL_CORES));
  check(eze_wait(group, EZE_ALL_CORES, EZE_FOREVER));
  check(eze_read(group, 0, to, output, sizeof output));
  eze_close(group);

  int right = 0;
  for (int i = 0; i < SAMPLES; i++)
    right += output[i] == smooth(input + i);
  printf("%d of %d samples agree with the host's\n", right, SAMPLES);
  return right == SAMPLES ? EXIT_SUCCESS : EXIT_FAILURE;
}
