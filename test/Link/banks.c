// Data starts in the bank after the code, if a fast loop walks through it and
// the gap can be spared.
// DEFINE: %{where} = %s -o %t && eze-run %t && llvm-nm %t | FileCheck %s --check-prefix
// RUN: eze-cc -O2 %{where} APART
// RUN: eze-cc -O2 -DHEAP -mlocal-memory=256K %{where} APART
// RUN: eze-cc -Oz %{where} BESIDE
// RUN: eze-cc -O2 -fno-eze-banks %{where} BESIDE
// RUN: eze-cc -O2 -DSIZE=7000 %{where} BESIDE
// RUN: eze-cc -O2 -DHEAP %{where} BESIDE
// RUN: eze-cc -O2 -DRECURSION %{where} BESIDE
// RUN: eze-cc -O2 -DMAILBOX %{where} BESIDE
// RUN: eze-cc -O2 -T internal.ldf %{where} BESIDE
// APART:  00002{{...}} {{.}} values
// BESIDE: 00000{{...}} {{.}} values

#include <stdlib.h>

#ifndef SIZE
#define SIZE 500
#endif

int values[SIZE];
void *volatile block;

#ifdef RECURSION
static void descend(int depth) {
  if (depth)
    descend(depth - 1);
  block = 0;
}
#endif

int main(void) {
#if defined HEAP
  block = malloc(8);
#elif defined RECURSION
  descend(values[0]);
#elif defined MAILBOX
  *(volatile int *)0x2000 = 1;
#endif
  for (int i = 1; i < SIZE; i++)
    values[i] += values[i - 1] + i;
  return values[4] != 10;
}
