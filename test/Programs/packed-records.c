// Words, doubles and pointers at odd addresses, among products and floats.

#include "check.h"
#include <string.h>

struct __attribute__((packed)) Record {
  char tag;
  uint32_t word;
  uint64_t wide;
  float real;
  double precise;
  const char *name;
};

static struct Record records[5];

NOINLINE static void fill(struct Record *to, uint32_t seed) {
  to->word = seed * 0x9e3779b1;
  to->wide = seed * 0x0123456789abcdefULL;
  to->real = (float)seed * 1.5F - 1;
  to->precise = seed + 0.1;
  to->name = &"abcdefgh"[seed % 8];
}

NOINLINE static void add_up(struct Record *to, const struct Record *from) {
  to->word = (to->word * from->word) + 0x85ebca77;
  to->wide += __builtin_bswap64(from->wide) ^ 0xc2b2ae3d27d4eb4fULL;
  to->real = to->real * from->real;
  to->precise -= from->precise;
  to->name = from->name + (*to->name & 1);
}

// The same bytes, read one at a time.
static uint64_t bytes_at(const void *place, int count) {
  const volatile uint8_t *bytes = place;
  uint64_t value = 0;
  while (count--)
    value = value << 8 | bytes[count];
  return value;
}

NOINLINE static uint32_t hash(const char *text, int words) {
  uint32_t sum = 1, word;
  for (; words--; text += sizeof word) {
    memcpy(&word, text, sizeof word);
    sum = (sum + word) * sum;
  }
  return sum;
}

int main(void) {
  for (int i = 0; i != OPAQUE(COUNT(records)); i++) {
    const char *raw = (const char *)&records[i];
    fill(&records[i], OPAQUE(i + 3));
    CHECK(bytes_at(raw + 1, 4) == (i + 3) * 0x9e3779b1);
    CHECK(bytes_at(raw + 5, 8) == (i + 3) * 0x0123456789abcdefULL);
    CHECK(records[i].tag == 0);
  }
  add_up(&records[OPAQUE(1)], &records[OPAQUE(2)]);
  const struct Record *sum = &records[OPAQUE(1)];
  CHECK(sum->word == (4 * 0x9e3779b1 * 5 * 0x9e3779b1) + 0x85ebca77);
  CHECK(sum->wide == (4 * 0x0123456789abcdefULL) +
                         (__builtin_bswap64(5 * 0x0123456789abcdefULL) ^
                          0xc2b2ae3d27d4eb4fULL));
  CHECK(sum->real == 32.5F);
  CHECK(sum->precise == 4.1 - 5.1);
  CHECK(*sum->name == 'g');
  CHECK(hash(OPAQUE("-abcdefgh") + 1, OPAQUE(2)) ==
        (0x64636262U + 0x68676665U) * 0x64636262U);
}
