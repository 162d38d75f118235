// Each core has its own variables and its own heap, wherever they lie.
// DEFINE: %{run} = %s -o %t && eze-run --rows 4 --cols 4 --seed 5 %t
// RUN: eze-cc -feze-cache-size=2048 %{run}
// RUN: eze-cc -O2 -feze-fit -T internal.ldf %{run}
// RUN: eze-cc -feze-fit %{run}
// RUN: eze-size --placement %t | FileCheck %s
// CHECK-DAG: private {{ *}}40000  pool
// CHECK-DAG: private {{ *}}36000  {{.*}}.local1
// RUN: not eze-run --rows 2 --cols 8 %t 2>&1 | FileCheck %s --check-prefix=WIDE
// WIDE: its private data serves a group of at most 4 x 4 cores
// RUN: eze-cc -feze-fit -mmax-cores=64 %s -o %t && eze-run --rows 2 --cols 8 %t

#include <stdlib.h>
#include <string.h>

enum { BLOCKS = 60 };

static unsigned pool[10000] = {7};
unsigned *next = pool + 1;
static unsigned *const ends[] = {pool, pool + 9999};
struct __attribute__((packed)) {
  char tag;
  unsigned *pointer;
} odd = {1, pool + 2};
static volatile int last = 1;

__attribute__((noinline)) static int has_own_frame(unsigned id) {
  unsigned cells[9000];
  for (int i = 0; i < 9000; i += 90 * last)
    cells[i] = id + i;
  return cells[8910 * last] == id + 8910;
}

static int holds(const unsigned char *block, unsigned id, int size) {
  return block && block[0] == (id & 255) && block[size - 1] == (id & 255);
}

static int has_own_heap(unsigned id) {
  unsigned char *blocks[BLOCKS];
  for (int i = 0; i < BLOCKS; i++)
    blocks[i] = memset(malloc(i % 2 ? 24 : 2000), id, i % 2 ? 24 : 2000);
  for (int i = 0; i < BLOCKS; i += 3) {
    blocks[i] = realloc(blocks[i], 3000);
    if (!holds(blocks[i], id, i % 2 ? 24 : 2000))
      return 0;
  }
  for (int i = 0; i < BLOCKS; i++) {
    if (!holds(blocks[i], id, i % 2 ? 24 : 2000))
      return 0;
    free(blocks[i]);
  }
  void *volatile too_much = malloc(4 << 20);
  return !too_much;
}

int main(void) {
  unsigned id;
  __asm__("movfs %0,coreid" : "=r"(id));
  *next = id;
  *odd.pointer = id + 1;
  *ends[last] = id + 2;
  if (!has_own_frame(id))
    return 1;
  if (!has_own_heap(id))
    return 2;
  return *ends[!last] != 7 || pool[last] != id || pool[2 * last] != id + 1 ||
         pool[9999 * last] != id + 2;
}
