// The Sobel gradient of an image of bytes.

#include "benchmark.h"

enum { W = 64, H = 32 };

KERNEL void sobel(uint8_t *restrict to, const uint8_t *restrict from) {
  for (int y = 1; y < H - 1; y++)
    for (int x = 1; x < W - 1; x++) {
      const uint8_t *p = from + y * W + x;
      int gx =
          p[1 - W] + 2 * p[1] + p[W + 1] - p[-W - 1] - 2 * p[-1] - p[W - 1];
      int gy =
          p[W - 1] + 2 * p[W] + p[W + 1] - p[-W - 1] - 2 * p[-W] - p[1 - W];
      int size = (gx < 0 ? -gx : gx) + (gy < 0 ? -gy : gy);
      to[y * W + x] = size > 255 ? 255 : size;
    }
}

static uint8_t image[W * H], out[W * H];

static void prepare(void) { fill_bytes(image, sizeof image, 0); }

static void run(void) { sobel(out, image); }

static bool verify(void) { return checksum(out, sizeof out) == 0xb3f863da; }
