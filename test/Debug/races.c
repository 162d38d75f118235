// Each BUG takes one piece of ordering out, and is found whatever the schedule.
// DEFINE: %{run} = %s -o %t && eze-run --races --rows 2 --cols 2 %t
// RUN: eze-cc -g %{run}
// RUN: eze-cc -g -O0 %{run} --seed 1
// RUN: eze-cc -g -O3 %{run} --timing
// DEFINE: %{find} = -g %s -o %t && sh -c 'eze-run --races --rows 2 --cols 2 "%t" 2>&1; echo status $?' | FileCheck %s --check-prefixes
// RUN: eze-cc -DBUG=1 %{find} ALL,COUNTER
// RUN: eze-cc -DBUG=2 %{find} ALL,FENCE
// RUN: eze-cc -DBUG=2 -O0 %{find} ALL,FENCE
// RUN: eze-cc -DBUG=3 %{find} ALL,FLAG
// RUN: eze-cc -DBUG=4 %{find} ALL,DMA
// RUN: eze-cc -DBUG=5 %{find} ALL,QUEUE

#include <ezecore.h>

#ifndef BUG
#define BUG 0
#endif

ez_mutex lock;
volatile int counter, ready;
int halo, message, source[64], copy[64], sum;

static void count(void) {
  if (BUG != 1)
    ez_mutex_lock(ez_global_first(&lock));
  // COUNTER: race on 'counter' at {{.*}}, in core 0,0
  // COUNTER-COUNT-2: by core {{.*}}races.c:[[#@LINE+1]])
  ++*(volatile int *)ez_global_first(&counter);
  if (BUG != 1)
    ez_mutex_unlock(ez_global_first(&lock));
}

static void pass_on(void) {
  ez_core next = ez_neighbor(EZ_NEXT);
  // FENCE: race on 'halo'
  // FENCE: write by {{.*}}races.c:[[#@LINE+1]])
  *EZ_REMOTE(&halo, next) = 7;
  if (BUG != 2)
    ez_fence(next);
  ez_barrier();
  // FENCE: read by {{.*}}races.c:[[#@LINE+2]])
  // FENCE: ez_fence would wait for it
  if (halo != 7)
    sum++;
}

static void signal_by_flag(void) {
  if (ez_config.core_index == 0) {
    *EZ_REMOTE(&message, ez_core_at(1, 1)) = 5;
    *EZ_REMOTE(&ready, ez_core_at(1, 1)) = 1;
  } else if (ez_config.core_index == 3) {
    while (BUG != 3 && !ready) {
    }
    // FLAG: race on 'message'
    sum += message;
  }
}

static void wait_for_all(void) {
  static volatile int done[4];
  *EZ_REMOTE(&done[ez_config.core_index], ez_core_at(0, 0)) = 1;
  while (ez_config.core_index == 0 &&
         !(done[0] & done[1] & done[2] & done[3])) {
  }
}

static void move(void) {
  static ez_dma_desc desc;
  ez_dma_set_copy(&desc, copy, source, sizeof source);
  ez_dma_start(EZ_DMA1, &desc);
  // Long enough for this run to go right.
  for (volatile int i = 0; i < 500; i++) {
  }
  if (BUG != 4)
    ez_dma_wait(EZ_DMA1);
  // DMA: race on 'source' + 12
  // DMA: read by DMA channel 1 of core
  // DMA: write by {{.*}}races.c:[[#@LINE+1]])
  source[3] = 1;

  ez_dma_wait(EZ_DMA1);
  unsigned ticket = ez_dma_enqueue(&desc);
  for (volatile int i = 0; i < 500; i++) {
  }
  if (BUG != 5)
    ez_dma_await(ticket);
  // QUEUE: race on 'copy' + 12
  sum += copy[3];
}

int main(void) {
  count();
  pass_on();
  signal_by_flag();
  wait_for_all();
  move();
  return 0;
}
// ALL: status 123
