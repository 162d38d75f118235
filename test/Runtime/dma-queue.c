// Each core pulls a neighbour's plain buffer through more transfers than the
// queue holds, one of them a chain, and then pushes it to the other neighbour.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: %seeds %t.c.elf %t.asm.elf

#include "check.h"
#include <ezecore.h>

enum { PIECES = EZ_DMA_QUEUE_SIZE + 4, WORDS = 6 };

static unsigned mine[PIECES][WORDS], pulled[PIECES][WORDS],
    pushed[PIECES][WORDS];
static ez_dma_desc descs[PIECES];

static void check(unsigned (*pieces)[WORDS], int piece, ez_core owner) {
  for (int i = 0; i < WORDS; i++)
    CHECK(pieces[piece][i] == (owner << 16 | piece << 8 | i));
}

int main(void) {
  ez_core next = ez_neighbor(EZ_NEXT), previous = ez_neighbor(EZ_PREVIOUS);
  if (ez_config.core_index == ez_config.group_size - 1)
    spin(300);
  for (int piece = 0; piece < PIECES; piece++) {
    for (int i = 0; i < WORDS; i++)
      mine[piece][i] = ez_core_id() << 16 | piece << 8 | i;
    ez_dma_set_copy(&descs[piece], pulled[piece], ez_global(mine[piece], next),
                    sizeof mine[piece]);
  }
  ez_dma_chain(&descs[0], &descs[1]);
  ez_dma_await(0);
  ez_barrier();

  // A long transfer first, so that the queue fills up behind it.
  static char idle_work[2][600];
  ez_dma_desc slow;
  ez_dma_set_copy(&slow, idle_work[0], idle_work[1], 599);
  ez_dma_enqueue(&slow);

  unsigned tickets[PIECES];
  tickets[0] = tickets[1] = ez_dma_enqueue(&descs[0]);
  for (int piece = 2; piece < PIECES; piece++)
    tickets[piece] = ez_dma_enqueue(&descs[piece]);
  for (int piece = 0; piece < PIECES; piece++) {
    ez_dma_await(tickets[piece]);
    check(pulled, piece, next);
  }

  ez_dma_set_copy(&descs[0], ez_global(pushed, next), mine, sizeof mine);
  ez_dma_await(ez_dma_enqueue(&descs[0]));
  ez_fence(next);
  ez_barrier();
  for (int piece = 0; piece < PIECES; piece++)
    check(pushed, piece, previous);
  return 0;
}
