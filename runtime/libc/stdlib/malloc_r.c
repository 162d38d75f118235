// The heap under the names by which newlib calls it.

#include <stdlib.h>

#define UNUSED struct _reent *unused __attribute__((unused))

void *_malloc_r(UNUSED, size_t size) { return malloc(size); }
void *_calloc_r(UNUSED, size_t count, size_t size) {
  return calloc(count, size);
}
void *_realloc_r(UNUSED, void *data, size_t size) {
  return realloc(data, size);
}
void _free_r(UNUSED, void *data) { free(data); }
