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

#endif
