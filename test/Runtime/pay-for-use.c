// A vector, its handler and its bit of the mask come only with their first use.
// RUN: %cc %s -o %t.none -DMASK=0x3FE && eze-run %t.none
// RUN: llvm-nm %t.none | FileCheck %s --implicit-check-not=dma --implicit-check-not=ez_wait --implicit-check-not=ez_sleep --implicit-check-not=constructors
// RUN: %cc %s -o %t.queue -DMASK=0x3BE '-DUSE=ez_dma_await(0)' && eze-run %t.queue
// RUN: %cc %s -o %t.wait -DMASK=0x1FE '-DUSE=ez_wait(&word, 1)' && eze-run %t.wait
// RUN: %cc %s %asm -o %t.both -DMASK=0x1BE '-DUSE=ez_dma_await(0), ez_wait(&word, 1)' && eze-run %t.both
// CHECK: main

#include "check.h"
#include <ezecore.h>

volatile unsigned word;

int main(void) {
#ifdef USE
  USE;
#endif
  CHECK(ez_state.imask == MASK && EZ_MOVFS(imask) == MASK);
  return 0;
}
