// The power of complex 16-bit samples.

#include "../benchmark.h"

enum { N = 256 };

KERNEL void power(uint32_t *restrict to, const int16_t *restrict iq) {
  for (int i = 0; i < N; i++)
    to[i] = (uint32_t)(iq[2 * i] * iq[2 * i]) +
            (uint32_t)(iq[2 * i + 1] * iq[2 * i + 1]);
}

static int16_t iq[2 * N];
static uint32_t out[N];

static void prepare(void) { fill_bytes(iq, sizeof iq, 0); }

static void run(void) { power(out, iq); }

static bool verify(void) { return checksum(out, sizeof out) == 0x438f2340; }
