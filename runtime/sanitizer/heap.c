// The heap under -fsanitize=address: libc's, with red zones round each block.
// A freed block is held back for a while, so that its uses can be caught.

#define malloc __eze_plain_malloc
#define free __eze_plain_free
#include "stdlib/malloc.c" // NOLINT(bugprone-suspicious-include)
#undef malloc
#undef free

#include <errno.h>
#include <string.h>

// As in lib/ABI/Sanitizers.h.
enum { ALLOCATED = 3, FREED, RECYCLED, LEFT_ZONE = 8, RIGHT_ZONE = 24 };
void __eze_sanitize(int event, void *address, size_t size);

// It lies before the left red zone.
struct header {
  void *block;
  size_t size;
};

enum { QUARANTINE = 32, OVERHEAD = sizeof(struct header) + LEFT_ZONE };
static void *quarantine[QUARANTINE];
static unsigned oldest;

static struct header *header_of(void *data) {
  return (struct header *)((char *)data - OVERHEAD);
}

static void replace_oldest(void *data) {
  void *old = quarantine[oldest];
  quarantine[oldest] = data;
  oldest = (oldest + 1) % QUARANTINE;
  if (old) {
    __eze_sanitize(RECYCLED, old, 0);
    __eze_plain_free(header_of(old)->block);
  }
}

void *memalign(size_t alignment, size_t size) {
  if (!alignment || alignment & (alignment - 1)) {
    errno = EINVAL;
    return NULL;
  }
  if ((size | alignment) >> 30)
    return NULL;
  size_t slack = alignment > HEAP_ALIGNMENT ? alignment : 0;
  for (int tries = 0; tries <= QUARANTINE; tries++, replace_oldest(NULL)) {
    char *block = __eze_plain_malloc(OVERHEAD + slack + size + RIGHT_ZONE);
    if (!block)
      continue;
    char *data = block + OVERHEAD;
    data += -(uintptr_t)data & (alignment - 1);
    *header_of(data) = (struct header){block, size};
    __eze_sanitize(ALLOCATED, data, size);
    return data;
  }
  return NULL;
}

void *malloc(size_t size) { return memalign(HEAP_ALIGNMENT, size); }

void free(void *data) {
  if (!data)
    return;
  __eze_sanitize(FREED, data, 0);
  replace_oldest(data);
}

size_t malloc_usable_size(void *data) {
  return data ? header_of(data)->size : 0;
}

void *realloc(void *data, size_t size) {
  void *moved = malloc(size);
  if (moved && data) {
    size_t old = header_of(data)->size;
    memcpy(moved, data, old < size ? old : size);
    free(data);
  }
  return moved;
}
