// Two 16-bit signals scaled, added and saturated.

#include "benchmark.h"

enum { N = 512 };

KERNEL void mix(int16_t *to, const int16_t *a, const int16_t *b, int gain,
                int n) {
  for (int i = 0; i < n; i++) {
    int v = a[i] + (b[i] * gain >> 8);
    if (v > 32767)
      v = 32767;
    if (v < -32768)
      v = -32768;
    to[i] = (int16_t)v;
  }
}

static int16_t a[N], b[N], out[N];

static void prepare(void) {
  fill_bytes(a, sizeof a, 0);
  fill_bytes(b, sizeof b, 10000);
}

static void run(void) { mix(out, a, b, at_run_time(200), at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x8492684b; }
