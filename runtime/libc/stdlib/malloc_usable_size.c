// How many bytes an allocation really has.

#include "heap.h"
#include <malloc.h>

size_t malloc_usable_size(void *data) {
  return data ? block_of(data)->size - HEAP_HEADER : 0;
}
