// Sums of all the pixels above and to the left.

#include "../benchmark.h"

enum { W = 40, H = 24 };

KERNEL void integrate(uint32_t *restrict to, const uint8_t *restrict from,
                      int w, int h) {
  for (int y = 1; y < h; y++) {
    uint32_t row = 0;
    for (int x = 0; x < w; x++) {
      row += from[y * w + x];
      to[y * w + x] = to[(y - 1) * w + x] + row;
    }
  }
}

static uint8_t image[W * H];
static uint32_t out[W * H];

static void prepare(void) { fill_bytes(image, sizeof image, 0); }

static void run(void) { integrate(out, image, at_run_time(W), at_run_time(H)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x206a475a; }
