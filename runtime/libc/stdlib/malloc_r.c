// The heap under the names by which newlib calls it.

#include "libc.h"
#include <stdlib.h>

void *_malloc_r(UNUSED_STATE, size_t size) { return malloc(size); }
void *_calloc_r(UNUSED_STATE, size_t count, size_t size) {
  return calloc(count, size);
}
void *_realloc_r(UNUSED_STATE, void *data, size_t size) {
  return realloc(data, size);
}
void _free_r(UNUSED_STATE, void *data) { free(data); }
