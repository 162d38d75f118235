// Aligned allocation: takes more than enough, and frees both ends.

#include "heap.h"
#include <errno.h>
#include <malloc.h>

static int is_power_of_two(size_t x) { return x && !(x & (x - 1)); }

WEAK void *memalign(size_t alignment, size_t size) {
  if (!is_power_of_two(alignment)) {
    errno = EINVAL;
    return NULL;
  }
  void *data = malloc(block_size(size) + alignment);
  if (!data)
    return NULL;
  size_t skipped = -(uintptr_t)data & (alignment - 1);
  if (skipped) {
    void *aligned = data_of(split(block_of(data), skipped));
    free(data);
    data = aligned;
  }
  return realloc(data, size);
}

WEAK void *aligned_alloc(size_t alignment, size_t size) {
  return memalign(alignment, size);
}

WEAK int posix_memalign(void **result, size_t alignment, size_t size) {
  if (!is_power_of_two(alignment) || alignment < sizeof(void *))
    return EINVAL;
  void *data = memalign(alignment, size);
  if (!data)
    return ENOMEM;
  *result = data;
  return 0;
}
