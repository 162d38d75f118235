// malloc and free: first fit, on a list of free blocks in address order.
// Neighbours merge, and a free block at the top goes back to the stack.

#include "heap.h"
#include <unistd.h>

static struct block *free_blocks;

static struct block *take_free_block(size_t size) {
  for (struct block **link = &free_blocks, *block; (block = *link);
       link = link_of(block)) {
    if (block->size < size)
      continue;
    *link = block->next;
    if (block->size > size) {
      struct block *rest = split(block, size);
      rest->next = *link;
      *link = rest;
    }
    return block;
  }
  return NULL;
}

WEAK void *malloc(size_t size) {
  size = block_size(size);
  struct block *block = take_free_block(size);
  if (!block) {
    size_t padding = (HEAP_HEADER - (uintptr_t)_sbrk(0)) % HEAP_ALIGNMENT;
    block = _sbrk(padding + size);
    if (block == (void *)-1)
      return NULL;
    block = block_at(block, padding);
    block->size = size;
  }
  return data_of(block);
}

WEAK void free(void *data) {
  if (!data)
    return;
  // Takes both neighbours out of the list and into the block.
  struct block *block = block_of(data), **link = &free_blocks;
  for (struct block *other;
       (other = *link) && other <= block_at(block, block->size);) {
    if (other > block) {
      block->size += other->size;
    } else if (block_at(other, other->size) == block) {
      other->size += block->size;
      block = other;
    } else {
      link = link_of(other);
      continue;
    }
    *link = other->next;
  }

  if (block_at(block, block->size) == _sbrk(0)) {
    _sbrk(-block->size);
  } else {
    block->next = *link;
    *link = block;
  }
}
