// Two images of bytes, blended.

#include "benchmark.h"

enum { N = 1024 };

KERNEL void blend(uint8_t *restrict to, const uint8_t *restrict a,
                  const uint8_t *restrict b, int alpha) {
  for (int i = 0; i < N; i++)
    to[i] = (a[i] * alpha + b[i] * (256 - alpha)) >> 8;
}

static uint8_t a[N], b[N], out[N];

static void prepare(void) {
  fill_bytes(a, sizeof a, 0);
  fill_bytes(b, sizeof b, 10000);
}

static void run(void) { blend(out, a, b, at_run_time(77)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xa709685f; }
