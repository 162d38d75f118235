// The sieve of Eratosthenes on a bit set: variable shifts and masks.

#include "check.h"

enum { LIMIT = 10000 };
static uint32_t composite[LIMIT / 32 + 1];

int main(void) {
  int primes = 0, last = 0;
  for (int n = OPAQUE(2); n < LIMIT; n++) {
    if (composite[n / 32] >> n % 32 & 1)
      continue;
    primes++;
    last = n;
    for (int multiple = n * n; multiple < LIMIT; multiple += n)
      composite[multiple / 32] |= 1u << multiple % 32;
  }
  CHECK(primes == 1229);
  CHECK(last == 9973);
}
