// The heap fills, says so, keeps clear of the stack, and comes back whole.
// RUN: eze-cc -Oz -fno-builtin -I %S/Inputs %s -o %t && eze-run %t
// RUN: eze-cc -O0 -fno-builtin -I %S/Inputs %s -o %t && eze-run %t

#include "check.h"
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <string.h>

static size_t largest_block(void) {
  for (size_t size = 32768;; size -= 8) {
    void *block = malloc(size);
    if (block) {
      free(block);
      return size;
    }
  }
}

static void check_exhaustion(void) {
  void **chain = NULL;
  for (void **block; (block = malloc(100)); chain = block) {
    memset(block, 0xff, 100);
    *block = chain;
    REQUIRE((uintptr_t)block + 100 < (uintptr_t)&chain);
  }
  REQUIRE(errno == ENOMEM);
  while (chain) {
    void **next = *chain;
    free(chain);
    chain = next;
  }
}

static void check_absurd_sizes(void) {
  volatile size_t huge = SIZE_MAX;
  char *kept = malloc(1);
  REQUIRE(!malloc(huge) && !malloc(huge / 2) && !malloc(huge - 8));
  REQUIRE(!calloc(huge / 2 + 2, 2) && !calloc(65536, 65536) &&
          !calloc(2, huge / 2 + 2));
  REQUIRE(!realloc(kept, huge) && !memalign(huge / 2 + 1, 8) &&
          !memalign(16, huge));
  free(kept);
}

/// Each block is filled with its own number, which must survive the others.
static void check_random_use(void) {
  static struct {
    unsigned char *data;
    size_t size;
  } blocks[32];
  for (int step = 0; step < 3000; ++step) {
    int i = rand() % 32;
    unsigned char *data = blocks[i].data;
    size_t size = rand() % 300, kept = 0, alignment = 8;
    if (step % 4) {
      free(data);
      alignment <<= step % 4 == 1 ? rand() % 5 : 0;
      data = step % 4 == 1 ? aligned_alloc(alignment, size) : calloc(size, 1);
      REQUIRE(step % 4 == 1 || !size || !(data[0] | data[size - 1]));
    } else {
      data = realloc(data, size);
      kept = size < blocks[i].size ? size : blocks[i].size;
    }
    REQUIRE(data && (uintptr_t)data % alignment == 0);
    REQUIRE(malloc_usable_size(data) >= size);
    while (kept--)
      REQUIRE(data[kept] == i);
    blocks[i].data = memset(data, i, blocks[i].size = size);
  }
  for (int i = 0; i < 32; ++i)
    free(blocks[i].data);
}

int main(void) {
  size_t before = largest_block();
  REQUIRE(before > 16384);
  check_exhaustion();
  check_absurd_sizes();
  check_random_use();
  REQUIRE(largest_block() == before);
  return 0;
}
