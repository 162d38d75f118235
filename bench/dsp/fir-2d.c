// A 3 x 3 filter over an image with a border.

#include "benchmark.h"

enum { SIDE = 30, TAPS = 3, PADDED = SIDE + TAPS - 1 };

KERNEL void fir_2d(float *restrict out, const float *restrict image,
                   const float *restrict mask) {
  for (int row = 0; row < SIDE; row++)
    for (int col = 0; col < SIDE; col++) {
      float sum = 0;
      for (int i = 0; i < TAPS; i++)
        for (int j = 0; j < TAPS; j++)
          sum += mask[i * TAPS + j] * image[(row + i) * PADDED + col + j];
      out[row * SIDE + col] = sum;
    }
}

static float image[PADDED * PADDED], mask[TAPS * TAPS], out[SIDE * SIDE];

static void prepare(void) {
  fill(image, PADDED * PADDED, 0);
  fill(mask, TAPS * TAPS, PADDED * PADDED);
}

static void run(void) { fir_2d(out, image, mask); }

static bool verify(void) {
  for (int at = 0; at < SIDE * SIDE; at++) {
    int corner = at / SIDE * PADDED + at % SIDE, expected = 0;
    for (int k = 0; k < TAPS * TAPS; k++)
      expected += sample(PADDED * PADDED + k) *
                  sample(corner + k / TAPS * PADDED + k % TAPS);
    if (out[at] != (float)expected)
      return false;
  }
  return true;
}
