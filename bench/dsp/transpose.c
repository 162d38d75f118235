// A matrix transposed, with sizes known only at run time.

#include "benchmark.h"

enum { ROWS = 24, COLS = 40 };

KERNEL void transpose(float *restrict to, const float *restrict from, int rows,
                      int cols) {
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      to[j * rows + i] = from[i * cols + j];
}

static float a[ROWS * COLS], out[ROWS * COLS];

static void prepare(void) { fill(a, ROWS * COLS, 0); }

static void run(void) {
  transpose(out, a, at_run_time(ROWS), at_run_time(COLS));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x51e2b09b; }
