/* Neighbouring accesses must be merged into a wider one only where the wider alignment is certain. */
#include <stdint.h>
#include <string.h>

#define KEEP __attribute__((noinline))

struct __attribute__((packed)) wire {
  uint8_t tag;
  uint32_t word;
  uint64_t wide;
};

KEEP void two_words(uint32_t *to, const uint32_t *from) {
  uint32_t a = from[0], b = from[1];
  to[0] = a;
  to[1] = b;
}
KEEP void two_halves(uint16_t *to) {
  to[0] = 0;
  to[1] = 0;
}
KEEP uint32_t four_bytes(const uint8_t *p) {
  return p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 |
         (uint32_t)p[3] << 24;
}
KEEP uint64_t eight_bytes(const uint8_t *p) {
  uint64_t v;
  memcpy(&v, p, 8);
  return v;
}
KEEP void bump(struct wire *w) {
  w->word += 1;
  w->wide += 1;
}

static uint32_t words[8] __attribute__((aligned(8))) = {1, 2, 3, 4, 5, 6, 7, 8};
static uint16_t halves[4] __attribute__((aligned(8))) = {9, 9, 9, 9};
static uint8_t bytes[16] __attribute__((aligned(8))) = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static struct wire wires[8];
static volatile uint32_t one = 1;

int main(void) {
  two_words(words + 4 + one, words + one);
  if (words[4] != 5 || words[5] != 2 || words[6] != 3 || words[7] != 8)
    return 1;
  two_halves(halves + one);
  if (halves[0] != 9 || halves[1] || halves[2] || halves[3] != 9)
    return 2;
  uint32_t want4 = 0x03020100u;
  uint64_t want8 = 0x0706050403020100ull;
  for (volatile uint32_t i = 0; i < 8; i++) {
    if (four_bytes(bytes + i) != want4)
      return 3;
    if (eight_bytes(bytes + i) != want8)
      return 4;
    want4 += 0x01010101u;
    want8 += 0x0101010101010101ull;
    wires[i].word = 0xffff;
    wires[i].wide = 0xffffffffu;
    bump(&wires[i]);
    if (wires[i].tag || wires[i].word != 0x10000 ||
        wires[i].wide != 0x100000000ull)
      return 5;
  }
  return 0;
}
