// The heap's blocks. Each starts four bytes before a multiple of eight, and its
// size is a multiple of eight, so that the data after its size word is aligned.

#ifndef EZE_LIBC_STDLIB_HEAP_H
#define EZE_LIBC_STDLIB_HEAP_H

#include "libc.h"
#include <stddef.h>
#include <stdlib.h>

enum { HEAP_ALIGNMENT = 8, HEAP_HEADER = sizeof(size_t) };

struct block {
  size_t size;        ///< With the header.
  struct block *next; ///< If free; the data starts here otherwise.
} __attribute__((packed, aligned(4))); // or the ABI would align it to 8

INLINE struct block *block_of(void *data) {
  return (struct block *)((char *)data - HEAP_HEADER);
}
INLINE void *data_of(struct block *block) {
  return (char *)block + HEAP_HEADER;
}
INLINE struct block **link_of(struct block *block) { return data_of(block); }
INLINE struct block *block_at(struct block *block, size_t offset) {
  return (struct block *)((char *)block + offset);
}

/// The block size for `size` bytes of data. An absurd request stays absurd
/// instead of wrapping round.
INLINE size_t block_size(size_t size) {
  if (size >> 30)
    size = 1 << 30;
  return (size + HEAP_HEADER + HEAP_ALIGNMENT - 1) >> 3 << 3;
}

/// Cuts a block in two at `size`, and returns the second part.
INLINE struct block *split(struct block *block, size_t size) {
  struct block *rest = block_at(block, size);
  rest->size = block->size - size;
  block->size = size;
  return rest;
}

INLINE struct block *take_free_block(struct block **list, size_t size) {
  for (struct block **link = list, *block; (block = *link);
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

/// Takes both neighbours out of a list in address order, and into the block.
/// Returns the place for the result.
INLINE struct block **merge_neighbours(struct block **link,
                                       struct block **merged) {
  struct block *block = *merged;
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
  *merged = block;
  return link;
}

INLINE void insert(struct block **link, struct block *block) {
  block->next = *link;
  *link = block;
}

// The hooks of fit-heap.c, which only -feze-fit links.
WEAK struct block *__eze_fit_block(size_t size,
                                   struct block *take_near(size_t));
/// Nonzero if the block was in the DRAM, and so has been freed.
WEAK int __eze_fit_free(struct block *block);

#endif
