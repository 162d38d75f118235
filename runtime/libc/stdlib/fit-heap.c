// The heap under -feze-fit. It takes local memory from the code cache, down to
// the least that the link has left that. What is more goes to the DRAM.

#include "heap.h"
#include <errno.h>

extern char __eze_cache_start[], __eze_heap_limit[];
extern char *__eze_cache_floor;
extern struct {
  char *next, *end;
} __eze_far_heap;
void __eze_cache_flush(void);

/// Each rise of the cache's floor empties the cache, so it moves in steps.
enum { FLOOR_STEP = 512 };

static char *near_break = __eze_cache_start;

static int is_in_handler(void) {
  unsigned pending;
  __asm__ __volatile__("movfs %0,ipend" : "=r"(pending));
  return pending != 0;
}

void *__eze_fit_sbrk(ptrdiff_t change) {
  uintptr_t old = (uintptr_t)near_break, new = old + change;
  uintptr_t floor = (uintptr_t)__eze_cache_floor;
  uintptr_t limit = (uintptr_t)__eze_heap_limit;
  // A handler has interrupted code that may lie just there.
  if (new < (uintptr_t)__eze_cache_start || new > limit ||
      (new > floor && is_in_handler())) {
    errno = ENOMEM;
    return (void *)-1;
  }
  if (new > floor)
    __eze_cache_flush();
  if (new > floor || (change < 0 && new + (2 * FLOOR_STEP) < floor))
    __eze_cache_floor =
        (char *)(new + FLOOR_STEP < limit ? new + FLOOR_STEP : limit);
  near_break = (char *)new;
  return (void *)old;
}

/// A load from the DRAM costs hundreds of cycles, so small blocks wait in a
/// list for each size, where nothing has to search.
enum { SMALL_SIZES = 24 };
static struct block *small_blocks[SMALL_SIZES], *large_blocks;

static struct block **find_small_list(size_t size) {
  size_t index = (size / HEAP_ALIGNMENT) - 1;
  return index < SMALL_SIZES ? &small_blocks[index] : NULL;
}

static struct block *take_new_block(size_t size) {
  if (size > (size_t)(__eze_far_heap.end - __eze_far_heap.next))
    return NULL;
  struct block *block = (struct block *)__eze_far_heap.next;
  __eze_far_heap.next += size;
  block->size = size;
  return block;
}

/// Lets the small blocks merge, for when all else is used up.
static void give_up_small_lists(void) {
  for (int index = 0; index < SMALL_SIZES; ++index)
    for (struct block *block; (block = small_blocks[index]);) {
      small_blocks[index] = block->next;
      struct block **link = merge_neighbours(&large_blocks, &block);
      insert(link, block);
    }
}

static struct block *take_far_block(size_t size) {
  struct block **list = find_small_list(size), *block = list ? *list : NULL;
  if (block)
    *list = block->next;
  else
    block = list ? take_new_block(size) : take_free_block(&large_blocks, size);
  if (!block)
    block = take_new_block(size);
  if (!block) {
    give_up_small_lists();
    block = take_free_block(&large_blocks, size);
  }
  return block;
}

/// The link's bits for the sizes of block that a profile shows to be cold.
extern const unsigned __eze_cold_sizes[2];

/// The classes are those of getSizeClass, in lib/ABI/Fit.h.
static int is_cold(size_t size) {
  unsigned class = size / HEAP_ALIGNMENT;
  if (class >= 32) {
    unsigned units = class;
    for (class = 28; units >= 64; units /= 2)
      class += 4;
    class += units / 8;
  }
  class = class < 64 ? class : 63;
  return __eze_cold_sizes[class / 32] >> class % 32 & 1;
}

/// For the simulator's profile.
static volatile uint64_t __eze_heap_event;

struct block *__eze_fit_block(size_t size, struct block *take_near(size_t)) {
  struct block *block = is_cold(size) ? NULL : take_near(size);
  if (!block)
    block = take_far_block(size);
  __eze_heap_event = (uint64_t)size << 32 | (uintptr_t)block;
  return block;
}

int __eze_fit_free(struct block *block) {
  __eze_heap_event = (uintptr_t)block;
  if ((intptr_t)block >= 0)
    return 0;
  struct block **link = find_small_list(block->size);
  if (!link)
    link = merge_neighbours(&large_blocks, &block);
  insert(link, block);
  return 1;
}
