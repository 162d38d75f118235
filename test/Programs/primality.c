// Miller-Rabin on 64-bit numbers: carries and unsigned comparisons.

#include "check.h"

static uint64_t add_mod(uint64_t a, uint64_t b, uint64_t m) {
  return a >= m - b ? a - (m - b) : a + b;
}

static uint64_t multiply_mod(uint64_t a, uint64_t b, uint64_t m) {
  uint64_t product = 0;
  for (; b; b >>= 1, a = add_mod(a, a, m))
    if (b & 1)
      product = add_mod(product, a, m);
  return product;
}

static uint64_t power_mod(uint64_t base, uint64_t exponent, uint64_t m) {
  uint64_t result = 1;
  for (; exponent; exponent >>= 1, base = multiply_mod(base, base, m))
    if (exponent & 1)
      result = multiply_mod(result, base, m);
  return result;
}

static bool passes(uint64_t n, uint64_t base) {
  int twos = __builtin_ctzll(n - 1);
  uint64_t x = power_mod(base, (n - 1) >> twos, n);
  if (x == 1)
    return true;
  while (--twos && x != n - 1)
    x = multiply_mod(x, x, n);
  return x == n - 1;
}

int main(void) {
  CHECK(passes(OPAQUE((1ull << 61) - 1), 3));
  CHECK(passes(OPAQUE(-59ull), 2));
  CHECK(!passes(OPAQUE(-57ull), 2));
  CHECK(passes(OPAQUE(3215031751u), 7) && !passes(OPAQUE(3215031751u), 11));
}
