// A two-dimensional convolution, with every size known only at run time.

#include "benchmark.h"

enum { W = 24, H = 20, K = 5 };

KERNEL void convolve(float *restrict to, const float *restrict from,
                     const float *restrict mask, int w, int h, int k) {
  for (int y = 0; y + k <= h; y++)
    for (int x = 0; x + k <= w; x++) {
      float sum = 0;
      for (int i = 0; i < k; i++)
        for (int j = 0; j < k; j++)
          sum += from[(y + i) * w + x + j] * mask[i * k + j];
      to[y * w + x] = sum;
    }
}

static float image[W * H], mask[K * K], out[W * H];

static void prepare(void) {
  fill(image, W * H, 0);
  fill(mask, K * K, 10000);
}

static void run(void) {
  convolve(out, image, mask, at_run_time(W), at_run_time(H), at_run_time(K));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x14beb6d5; }
