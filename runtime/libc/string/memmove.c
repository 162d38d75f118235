// memmove.

#include <stdint.h>
#include <string.h>

void *memmove(void *to, const void *from, size_t size) {
  char *out = to;
  const char *in = from;
  if ((uintptr_t)to > (uintptr_t)from) {
    while (size--)
      out[size] = in[size];
  } else {
    for (size_t i = 0; i != size; ++i)
      out[i] = in[i];
  }
  return to;
}
