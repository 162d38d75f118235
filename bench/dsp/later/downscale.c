// An image of bytes, halved each way.

#include "../benchmark.h"

enum { W = 64, H = 40 };

KERNEL void halve(uint8_t *to, const uint8_t *from, int w, int h) {
  for (int y = 0; y < h / 2; y++) {
    const uint8_t *top = from + 2 * y * w, *bottom = top + w;
    for (int x = 0; x < w / 2; x++)
      *to++ = (top[2 * x] + top[2 * x + 1] + bottom[2 * x] + bottom[2 * x + 1] +
               2) /
              4;
  }
}

static uint8_t image[W * H], out[W * H / 4];

static void prepare(void) { fill_bytes(image, sizeof image, 0); }

static void run(void) { halve(out, image, at_run_time(W), at_run_time(H)); }

static bool verify(void) { return checksum(out, sizeof out) == 0xcf58bb2e; }
