/* A struct with explicit packing must have the host's layout, and on Epiphany a plain struct must have the GNU toolchain's layout. */
#include <stddef.h>
#include <stdint.h>

struct __attribute__((packed, aligned(4))) shared {
  uint32_t id, x, y;
};
struct plain {
  uint32_t id, x, y;
};
struct bytes {
  uint8_t a, b, c;
};
struct tail {
  uint32_t n;
  uint32_t item[2];
};
struct nested {
  uint8_t tag;
  struct plain p;
};

static struct shared table[3];

__attribute__((noinline)) void mark(struct shared *t, uint32_t i) {
  t[i].x = 0x5a5a5a5au;
}

static volatile uint32_t two = 2;

int main(void) {
  if (sizeof(struct shared) != 12 || offsetof(struct shared, y) != 8)
    return 1;
  mark(table, two);
  for (size_t i = 0; i < sizeof table; i++)
    if (((const uint8_t *)table)[i] != (i >= 28 && i < 32 ? 0x5a : 0))
      return 2;
  if (sizeof(struct bytes) != 3)
    return 3;
#ifdef __epiphany__
  /* The GNU port raises structs over 4 bytes, and word arrays inside structs, to 8-byte alignment. */
  if (sizeof(struct plain) != 16)
    return 4;
  if (offsetof(struct tail, item) != 8)
    return 5;
  if (offsetof(struct nested, p) != 8)
    return 6;
#endif
  return 0;
}
