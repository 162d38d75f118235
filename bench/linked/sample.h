/* Inputs and a checksum for the programs of this folder. */
#include <stdio.h>

static unsigned checksum = 1, seed = 12345;

static inline unsigned next_random(void) {
  seed ^= seed << 13;
  seed ^= seed >> 17;
  seed ^= seed << 5;
  return seed;
}

/* Slopes with a little noise, which compress as a picture does. */
static inline void fill(unsigned char *bytes, int size) {
  for (int i = 0; i < size; i++)
    bytes[i] = (i >> 3) + (i & 3) * 50 + (next_random() % 16 == 0);
}

static inline void mix(unsigned word) { checksum = checksum * 33 + word; }

static inline void mix_bytes(const void *bytes, int size) {
  for (int i = 0; i < size; i++)
    mix(((const unsigned char *)bytes)[i]);
}

static inline int report(void) {
  printf("%x\n", checksum);
  return 0;
}
