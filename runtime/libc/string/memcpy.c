// memcpy, in ascending order, which is what the mesh and the DRAM are fast at.
// When everything is a multiple of eight, it moves eight bytes at a time.

#include <stdint.h>
#include <string.h>

typedef uint64_t __attribute__((may_alias)) doubleword;

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
  char *out = to;
  const char *in = from;
  if (((uintptr_t)to | (uintptr_t)from | size) % sizeof(doubleword)) {
    for (size_t i = 0; i != size; ++i)
      out[i] = in[i];
  } else {
    for (size_t i = 0; i != size; i += sizeof(doubleword))
      *(doubleword *)(out + i) = *(const doubleword *)(in + i);
  }
  return to;
}
