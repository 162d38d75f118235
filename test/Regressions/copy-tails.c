/* memcpy, memmove and memset must handle the bytes left after whole words, at every alignment, and touch nothing else. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { SIZE = 40 };
static union {
  uint64_t align;
  uint8_t b[SIZE];
} from, to;

static void *(*const volatile copy)(void *, const void *, size_t) = memcpy;
static void *(*const volatile move)(void *, const void *, size_t) = memmove;
static void *(*const volatile fill)(void *, int, size_t) = memset;

static void count_from(volatile uint8_t *p, uint32_t first) {
  for (uint32_t i = 0; i < SIZE; i++)
    p[i] = (uint8_t)(first + i);
}

/* Inside [d, d+n) bytes go up from `first` by `step`; outside they are as count_from(.., 100) left them. */
static int holds(uint32_t d, uint32_t n, uint32_t first, uint32_t step) {
  for (uint32_t i = 0; i < SIZE; i++) {
    uint32_t want = 100 + i;
    if (i >= d && i < d + n) {
      want = first;
      first += step;
    }
    if (to.b[i] != want)
      return 0;
  }
  return 1;
}

int main(void) {
  count_from(from.b, 1);
  for (uint32_t d = 0; d <= 8; d++)
    for (uint32_t n = 0; n <= 25; n++) {
      for (uint32_t s = 0; s <= 8; s++) {
        count_from(to.b, 100);
        if (copy(to.b + d, from.b + s, n) != to.b + d)
          return 1;
        if (!holds(d, n, 1 + s, 1))
          return 2;
        count_from(to.b, 100);
        if (move(to.b + d, to.b + s, n) != to.b + d)
          return 3;
        if (!holds(d, n, 100 + s, 1))
          return 4;
      }
      count_from(to.b, 100);
      if (fill(to.b + d, 0x1e7, n) != to.b + d)
        return 5;
      if (!holds(d, n, 0xe7, 0))
        return 6;
    }
  return 0;
}
