// realloc, in place when it shrinks a block or grows the topmost one.

#include "heap.h"
#include <string.h>
#include <unistd.h>

void *realloc(void *data, size_t size) {
  if (!data)
    return malloc(size);

  struct block *block = block_of(data);
  size_t wanted = block_size(size);
  if (wanted <= block->size) {
    if (wanted < block->size)
      free(data_of(split(block, wanted)));
    return data;
  }
  if (block_at(block, block->size) == _sbrk(0) &&
      _sbrk(wanted - block->size) != (void *)-1) {
    block->size = wanted;
    return data;
  }

  void *moved = malloc(size);
  if (moved) {
    memcpy(moved, data, block->size - HEAP_HEADER);
    free(data);
  }
  return moved;
}
