// The least of each pixel and its four neighbours.

#include "../benchmark.h"

enum { W = 48, H = 24 };

static inline uint8_t least(uint8_t a, uint8_t b) { return a < b ? a : b; }

KERNEL void erode(uint8_t to[restrict H][W], uint8_t from[restrict H][W]) {
  for (int y = 1; y < H - 1; y++)
    for (int x = 1; x < W - 1; x++)
      to[y][x] = least(least(least(from[y - 1][x], from[y + 1][x]),
                             least(from[y][x - 1], from[y][x + 1])),
                       from[y][x]);
}

static uint8_t image[H][W], out[H][W];

static void prepare(void) { fill_bytes(image, sizeof image, 0); }

static void run(void) { erode(out, image); }

static bool verify(void) { return checksum(out, sizeof out) == 0x71de403f; }
