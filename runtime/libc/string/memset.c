// memset.

#include <string.h>

void *memset(void *to, int value, size_t size) {
  while (size--)
    ((char *)to)[size] = value;
  return to;
}
