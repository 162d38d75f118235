// Products of 32-bit numbers, summed in 64 bits.

#include "benchmark.h"

enum { N = 256 };

KERNEL uint64_t mac(const int32_t *a, const int32_t *b, int n) {
  uint64_t sum = 0;
  for (int i = 0; i < n; i++)
    sum += (int64_t)a[i] * b[i];
  return sum;
}

static int32_t a[N], b[N];
static uint64_t out;

static void prepare(void) {
  fill_bytes(a, sizeof a, 0);
  fill_bytes(b, sizeof b, 10000);
}

static void run(void) { out = mac(a, b, at_run_time(N)); }

static bool verify(void) { return checksum(&out, sizeof out) == 0x85f7e290; }
