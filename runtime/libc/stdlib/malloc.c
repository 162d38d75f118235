// malloc and free: first fit, on a list of free blocks in address order.
// Neighbours merge, and a free block at the top goes back to the stack.

#include "heap.h"
#include <unistd.h>

static struct block *free_blocks;

static struct block *take_block(size_t size) {
  struct block *block = take_free_block(&free_blocks, size);
  if (!block) {
    size_t padding = (HEAP_HEADER - (uintptr_t)_sbrk(0)) % HEAP_ALIGNMENT;
    block = _sbrk(padding + size);
    if (block == (void *)-1)
      return NULL;
    block = block_at(block, padding);
    block->size = size;
  }
  return block;
}

WEAK void *malloc(size_t size) {
  size = block_size(size);
  struct block *block =
      __eze_fit_block ? __eze_fit_block(size, take_block) : take_block(size);
  return block ? data_of(block) : NULL;
}

WEAK void free(void *data) {
  if (!data)
    return;
  struct block *block = block_of(data);
  if (__eze_fit_free && __eze_fit_free(block))
    return;
  struct block **link = merge_neighbours(&free_blocks, &block);
  if (block_at(block, block->size) == _sbrk(0))
    _sbrk(-block->size);
  else
    insert(link, block);
}
