// Copies by the processor.

#include <eze/address.h>

typedef volatile unsigned __attribute__((may_alias)) word;

void ez_copy(void *to, const void *from, size_t size) {
  volatile char *target = to;
  const volatile char *source = from;
  for (int left = size;;) {
    ez_compiler_barrier();
    if (!(((unsigned)target | (unsigned)source) << 30) && left >= 4) {
      *(word *)target = *(const word *)source;
      target += 4;
      source += 4;
      left -= 4;
    } else if (--left >= 0) {
      *target++ = *source++;
    } else {
      return;
    }
  }
}
