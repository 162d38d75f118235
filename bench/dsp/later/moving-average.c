// A running mean of bytes, over a window whose length is known only at run
// time.

#include "../benchmark.h"

enum { N = 500, WINDOW = 11 };

KERNEL void smooth(uint8_t *restrict to, const uint8_t *restrict from,
                   int window, int n) {
  int sum = 0;
  for (int i = 0; i < window; i++)
    sum += from[i];
  for (int i = 0; i < n; i++) {
    to[i] = (uint8_t)(sum / window);
    sum += from[i + window] - from[i];
  }
}

static uint8_t x[N + WINDOW], out[N];

static void prepare(void) { fill_bytes(x, sizeof x, 0); }

static void run(void) { smooth(out, x, at_run_time(WINDOW), at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xe545e965; }
