// One block of SHA-256: rotations under high register pressure.

#include "check.h"

static uint32_t rotate(uint32_t x, int n) { return x >> n | x << (32 - n); }

// The first 32 bits of the fraction of a square or cube root.
static uint32_t root_fraction(int value, int degree) {
  double x = 4;
  for (int i = 0; i < 12; i++)
    x = ((degree - 1) * x + value / (degree == 2 ? x : x * x)) / degree;
  return (uint32_t)((x - (int)x) * 4294967296.0);
}

static int next_prime(int after) {
  for (int n = after + 1;; n++) {
    int divisor = 2;
    while (n % divisor)
      divisor++;
    if (divisor == n)
      return n;
  }
}

static void compress(uint32_t *state, uint32_t *w, const uint32_t *k) {
  for (int i = 16; i < 64; i++) {
    uint32_t x = w[i - 15], y = w[i - 2];
    w[i] = w[i - 16] + w[i - 7] + (rotate(x, 7) ^ rotate(x, 18) ^ x >> 3) +
           (rotate(y, 17) ^ rotate(y, 19) ^ y >> 10);
  }
  uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
  uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
  for (int i = 0; i < 64; i++) {
    uint32_t t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) +
                  ((e & f) ^ (~e & g)) + k[i] + w[i];
    uint32_t t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) +
                  ((a & b) ^ (a & c) ^ (b & c));
    h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
  }
  state[0] += a, state[1] += b, state[2] += c, state[3] += d;
  state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

int main(void) {
  static const uint32_t abc[8] = {0xba7816bf, 0x8f01cfea, 0x414140de,
                                  0x5dae2223, 0xb00361a3, 0x96177a9c,
                                  0xb410ff61, 0xf20015ad};
  uint32_t state[8], k[64], block[64] = {OPAQUE(0x61626380), [15] = 24};
  for (int i = 0, prime = OPAQUE(2); i < 64; i++, prime = next_prime(prime)) {
    k[i] = root_fraction(prime, 3);
    if (i < 8)
      state[i] = root_fraction(prime, 2);
  }
  compress(state, block, k);
  for (int i = 0; i < 8; i++)
    CHECK(state[i] == abc[i]);
}
