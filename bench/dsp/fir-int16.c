// A filter of 16-bit samples, with sizes known only at run time.

#include "benchmark.h"

enum { N = 128, TAPS = 24 };

KERNEL void fir(int16_t *restrict y, const int16_t *restrict x,
                const int16_t *restrict h, int n, int taps) {
  for (int i = 0; i < n; i++) {
    uint32_t sum = 0;
    for (int k = 0; k < taps; k++)
      sum += x[i + k] * h[k];
    y[i] = (int16_t)(sum >> 15);
  }
}

static int16_t x[N + TAPS], h[TAPS], out[N];

static void prepare(void) {
  fill_bytes(x, sizeof x, 0);
  fill_bytes(h, sizeof h, 10000);
}

static void run(void) { fir(out, x, h, at_run_time(N), at_run_time(TAPS)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xbd5b2515; }
