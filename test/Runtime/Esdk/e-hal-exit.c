// A host program ends as it would with a board, though it never calls
// e_finalize and its core never stops.
// RUN: %host-cc %s -o %t -le-hal -pthread
// RUN: eze-cc %s -T %ldf/internal.ldf -o %t.elf
// RUN: env EHAL_TARGET=sim timeout 60 %t %t.elf thread | FileCheck %s
// RUN: env EHAL_TARGET=sim timeout 60 %t %t.elf signal | FileCheck %s
// RUN: env EHAL_TARGET=sim EZE_RUN_OPTIONS=--stats timeout 60 %t %t.elf signal | FileCheck %s
// CHECK: the end

#define COUNTER 0x7000

#ifdef __epiphany__

int main(void) {
  for (;;)
    ++*(volatile unsigned *)COUNTER;
}

#else

#include <e-loader.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static e_epiphany_t group;

static void *watch_counter(void *unused) {
  volatile unsigned *words = group.core[0][0].mems.base;
  while (words[COUNTER / 4] < 1000000) {
  }
  puts("the end");
  return unused;
}

static void leave(int number) {
  exit(number != SIGALRM || puts("the end") < 0);
}

int main(int argc, char **argv) {
  if (argc != 3 || e_init(NULL) || e_open(&group, 0, 0, 1, 1) ||
      e_load(argv[1], &group, 0, 0, E_TRUE))
    return 1;
  if (!strcmp(argv[2], "thread")) {
    pthread_t watcher;
    pthread_create(&watcher, NULL, watch_counter, NULL);
    pthread_exit(NULL);
  }
  signal(SIGALRM, leave);
  ualarm(50000, 0);
  for (unsigned count;;)
    e_read(&group, 0, 0, COUNTER, &count, sizeof count);
}

#endif
