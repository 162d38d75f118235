// Sums of absolute differences, between a block of bytes and places in an
// image.

#include "benchmark.h"

enum { SIDE = 16, W = 40, PLACES = 8 };

KERNEL int differ(const uint8_t *a, const uint8_t *b, int stride) {
  int sum = 0;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      sum += __builtin_abs(a[y * SIDE + x] - b[y * stride + x]);
  return sum;
}

static uint8_t block[SIDE * SIDE], image[W * SIDE];
static int out[PLACES];

static void prepare(void) {
  fill_bytes(block, sizeof block, 0);
  fill_bytes(image, sizeof image, 10000);
}

static void run(void) {
  for (int i = 0; i < PLACES; i++)
    out[i] = differ(block, image + i, at_run_time(W));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x00ec41c2; }
