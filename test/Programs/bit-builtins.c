// Counting, swapping and rotating bits, against plain loops.

#include "check.h"

static void check_word(uint32_t x) {
  int ones = 0, lowest = -1, highest = 0;
  uint32_t swapped = 0;
  for (int bit = 0; bit < 32; bit++) {
    if (!(x >> bit & 1))
      continue;
    ones++;
    highest = bit;
    lowest = lowest < 0 ? bit : lowest;
    swapped |= 1u << (bit ^ 24);
  }
  CHECK(__builtin_popcount(x) == ones && __builtin_parity(x) == ones % 2);
  CHECK(__builtin_ffs((int)x) == lowest + 1);
  CHECK(__builtin_bswap32(x) == swapped);
  CHECK(__builtin_bswap16(x) == swapped >> 16);
  CHECK(__builtin_bswap64(x) == (uint64_t)swapped << 32);
  CHECK(__builtin_popcountll((uint64_t)x << 17) == ones);
  if (!x)
    return;
  CHECK(__builtin_ctz(x) == lowest && __builtin_clz(x) == 31 - highest);
  CHECK(__builtin_ctzll((uint64_t)x << 20) == lowest + 20);
  CHECK(__builtin_clzll((uint64_t)x << 20) == 43 - highest);
  CHECK((x >> lowest | x << (-lowest & 31)) == x >> lowest);
}

int main(void) {
  uint32_t seed = OPAQUE(7);
  check_word(OPAQUE(0));
  for (int i = 0; i < 32; i++) {
    check_word(OPAQUE(1u) << i);
    check_word(next_random(&seed) >> i);
    check_word(next_random(&seed) << i);
  }
}
