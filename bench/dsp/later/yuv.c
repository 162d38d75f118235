// Pairs of pixels in YUYV, turned to 16-bit colour.

#include "../benchmark.h"

enum { N = 200 };

static inline int clamp(int v) { return v < 0 ? 0 : v > 255 ? 255 : v; }

KERNEL void convert(uint16_t *restrict to, const uint8_t *restrict from,
                    int pairs) {
  for (int i = 0; i < pairs; i++, from += 4) {
    int u = from[1] - 128, v = from[3] - 128;
    for (int k = 0; k < 2; k++) {
      int y = from[2 * k];
      *to++ = (uint16_t)(clamp(y + (359 * v >> 8)) >> 3 << 11 |
                         clamp(y - ((88 * u + 183 * v) >> 8)) >> 2 << 5 |
                         clamp(y + (454 * u >> 8)) >> 3);
    }
  }
}

static uint8_t yuyv[4 * N];
static uint16_t out[2 * N];

static void prepare(void) { fill_bytes(yuyv, sizeof yuyv, 0); }

static void run(void) { convert(out, yuyv, at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xcf08a701; }
