// Copies by the processor.

#include <eze/address.h>

typedef volatile unsigned __attribute__((may_alias)) word;

// Going down from the end lets one number serve as the count and both offsets.
void ez_copy(void *to, const void *from, size_t size) {
  volatile char *target = to;
  const volatile char *source = from;
  for (int left = size;;) {
    ez_compiler_barrier();
    if (((unsigned)to | (unsigned)from | left) << 30) {
      if (--left < 0)
        return;
      target[left] = source[left];
    } else {
      if ((left -= 4) < 0)
        return;
      *(word *)(target + left) = *(const word *)(source + left);
    }
  }
}
