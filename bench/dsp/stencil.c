// A five-point stencil with one flat index, and sizes known only at run time.

#include "benchmark.h"

enum { W = 34, H = 30 };

KERNEL void relax(float *restrict to, const float *restrict from, int w,
                  int h) {
  for (int y = 1; y < h - 1; y++)
    for (int x = 1; x < w - 1; x++) {
      int i = y * w + x;
      to[i] = 0.25f * (from[i - 1] + from[i + 1] + from[i - w] + from[i + w]);
    }
}

static float grid[W * H], out[W * H];

static void prepare(void) { fill(grid, W * H, 0); }

static void run(void) { relax(out, grid, at_run_time(W), at_run_time(H)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x82d22ed9; }
