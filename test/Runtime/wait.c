// A token goes twice round the group, behind plain data, from sleeper to
// sleeper. Then the first core waits for a piece of work from each.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: %seeds %t.c.elf %t.asm.elf

#include "check.h"
#include <ezecore.h>

static volatile unsigned token, go;
static unsigned payload, results[64];
static ez_wait_group unfinished;

static void pass_token(void) {
  unsigned me = ez_config.core_index, size = ez_config.group_size;
  ez_core next = ez_neighbor(EZ_NEXT);
  for (unsigned lap = 0; lap < 2; lap++) {
    if (me)
      ez_wait(&token, lap);
    CHECK(payload == lap * size + me);
    *(unsigned *)ez_global(&payload, next) = payload + 1;
    ez_wake(ez_global(&token, next), lap + 1);
    if (!me)
      ez_wait(&token, lap);
  }
}

static void gather(void) {
  unsigned me = ez_config.core_index, size = ez_config.group_size;
  ez_wait_group *group = ez_global_first(&unfinished);
  if (me == 0) {
    ez_wait_group_wait(&unfinished); // nothing to wait for yet
    ez_wait_group_add(group, size);
    for (unsigned row = 0; row < ez_config.group_rows; row++)
      for (unsigned col = 0; col < ez_config.group_cols; col++)
        ez_wake(ez_global_core(&go, row, col), 1);
  }
  ez_wait(&go, 0);
  if (me == size - 1)
    spin(300);
  *(unsigned *)ez_global_first(&results[me]) = me + 100;
  ez_wait_group_done(group);

  if (me == 0) {
    ez_wait_group_wait(&unfinished);
    CHECK(unfinished.lock == 0);
    for (unsigned i = 0; i < size; i++)
      CHECK(results[i] == i + 100);
  }
}

int main(void) {
  if (ez_config.core_index == ez_config.group_size / 2)
    spin(300);
  pass_token();
  gather();
  return 0;
}
