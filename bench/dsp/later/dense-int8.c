// A layer of a quantised network, with sizes known only at run time.

#include "../benchmark.h"

enum { INPUTS = 64, OUTPUTS = 24 };

KERNEL void layer(uint8_t *restrict to, const uint8_t *restrict from,
                  const int8_t *restrict weights, int inputs, int outputs) {
  for (int o = 0; o < outputs; o++) {
    int sum = 0;
    for (int i = 0; i < inputs; i++)
      sum += weights[o * inputs + i] * from[i];
    sum >>= 8;
    to[o] = sum < 0 ? 0 : sum > 255 ? 255 : sum;
  }
}

static uint8_t x[INPUTS], out[OUTPUTS];
static int8_t weights[OUTPUTS * INPUTS];

static void prepare(void) {
  fill_bytes(x, sizeof x, 0);
  fill_bytes(weights, sizeof weights, 10000);
}

static void run(void) {
  layer(out, x, weights, at_run_time(INPUTS), at_run_time(OUTPUTS));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x3e0597ac; }
