// RUN: eze-cc -g -fsanitize=address %s -o %t.Oz
// RUN: eze-cc -g -fsanitize=address -O0 %s -o %t.O0
// RUN: eze-cc -g -fsanitize=address -O3 %s -o %t.O3
// RUN: eze-run %t.Oz 0 && eze-run %t.O0 0 && eze-run %t.O3 0
// DEFINE: %{finds} = sh -c 'for level in Oz O0 O3; do eze-run "%t.$level" $0 2>&1 | FileCheck "%s" --check-prefix $1 || exit; done'
// RUN: %{finds} 1 GLOBAL
// RUN: %{finds} 2 STACK
// RUN: %{finds} 3 UNDER
// RUN: %{finds} 4 HEAP
// RUN: %{finds} 5 FREED
// RUN: %{finds} 6 TWICE
// RUN: %{finds} 7 VLA
// RUN: %{finds} 8 DMA
// RUN: sh -c 'eze-run "%t.Oz" 1; test $? = 123'

#include <ezecore.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int table[10], next;
static jmp_buf back;

__attribute__((noinline)) static void leave(int depth) {
  char text[20];
  snprintf(text, sizeof text, "%d", depth);
  if (depth)
    leave(depth - 1);
  longjmp(back, 1);
}

static int use_stack(int bug) {
  char text[5] = "abcd";
  int sized[bug + 1];
  // STACK: overrun: 1-byte store at offset 5 of a stack object of 5 bytes, declared at {{.*}}address.c:[[#@LINE-2]]){{.*}}address.c:[[#@LINE+2]])
  // UNDER: overrun: 1-byte store at offset -1 of a stack object
  text[bug == 2 ? 5 : bug == 3 ? -1 : 0] = 'x';
  // VLA: overrun: 4-byte store at offset 32 of a stack object of 32 bytes
  sized[bug + (bug == 7)] = 1;
  return (int)strlen(text) + sized[bug];
}

static void use_heap(int bug) {
  char *volatile block = malloc(13);
  // HEAP: overrun: 1-byte store at offset 13 of a heap block of 13 bytes, allocated at {{.*}}address.c:[[#@LINE-1]])
  // HEAP: #{{.*}}address.c:[[#@LINE+1]])
  memset(block, 0, 13 + (bug == 4));
  free(block);
  // FREED: use after free: 1-byte load in {{.*}} freed at {{.*}}address.c:[[#@LINE-1]]){{.*}}address.c:[[#@LINE+2]])
  if (bug == 5)
    next = block[2];
  // TWICE: double free of a heap block of 13 bytes
  if (bug == 6)
    free(block);
}

int main(int bug) {
  // GLOBAL: fault: core 0,0 {{.*}} 4-byte store at offset 40 of the global 'table' of 40 bytes{{.*}}address.c:[[#@LINE+2]])
  for (int i = 0; i < 10 + (bug == 1); i++)
    table[i] = i;
  // DMA: DMA channel 1: overrun: {{.*}} the global 'next'
  ez_dma_copy(&next, table, bug == 8 ? 8 : 4);
  if (!setjmp(back))
    leave(3);
  use_heap(bug);
  // More than the core has, so blocks must come out of quarantine.
  for (int i = 0; i < 100; i++) {
    char *volatile grown = realloc(strdup("text"), 2000);
    void *volatile aligned = aligned_alloc(64, 64);
    if (!grown || strcmp(grown, "text") != 0 || (unsigned)aligned % 64)
      return 1;
    free(grown);
    free(aligned);
  }
  return use_stack(bug) != 5;
}
