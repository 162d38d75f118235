// calloc.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/// Saturating, and by shifts: a checked multiply costs several times as much.
static size_t product(size_t a, size_t b) {
  size_t sum = 0;
  for (; b; b >>= 1, a <<= 1) {
    if ((a | sum) >> 31)
      return SIZE_MAX;
    if (b & 1)
      sum += a;
  }
  return sum;
}

void *calloc(size_t count, size_t size) {
  size = product(count, size);
  void *data = malloc(size);
  return data ? memset(data, 0, size) : NULL;
}
