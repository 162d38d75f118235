// A matrix times a vector, with sizes known only at run time and no restrict.

#include "benchmark.h"

enum { ROWS = 30, COLS = 50 };

KERNEL void multiply(float *y, const float *a, const float *x, int rows,
                     int cols) {
  for (int i = 0; i < rows; i++) {
    y[i] = 0;
    for (int j = 0; j < cols; j++)
      y[i] += a[i * cols + j] * x[j];
  }
}

static float a[ROWS * COLS], x[COLS], out[ROWS];

static void prepare(void) {
  fill(a, ROWS * COLS, 0);
  fill(x, COLS, 10000);
}

static void run(void) {
  multiply(out, a, x, at_run_time(ROWS), at_run_time(COLS));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x5ad50240; }
