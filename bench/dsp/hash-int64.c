// A hash in 64-bit arithmetic.

#include "benchmark.h"

enum { N = 256 };

KERNEL uint64_t hash(const uint32_t *words, int n) {
  uint64_t h = 1;
  for (int i = 0; i < n; i++) {
    h = (h ^ words[i]) * 0x9e3779b97f4a7c15;
    h ^= h >> (words[i] & 63);
  }
  return h;
}

static uint32_t words[N];
static uint64_t out;

static void prepare(void) { fill_bytes(words, sizeof words, 0); }

static void run(void) { out = hash(words, at_run_time(N)); }

static bool verify(void) { return checksum(&out, sizeof out) == 0xac64ed52; }
