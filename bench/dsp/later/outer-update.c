// A rank-one update of a matrix, with no restrict.

#include "../benchmark.h"

enum { ROWS = 26, COLS = 36 };

KERNEL void update(float *a, const float *x, const float *y, int rows,
                   int cols) {
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      a[i * cols + j] -= x[i] * y[j];
}

static float a[ROWS * COLS], x[ROWS], y[COLS];

static void prepare(void) {
  fill(a, ROWS * COLS, 0);
  fill(x, ROWS, 10000);
  fill(y, COLS, 20000);
}

static void run(void) { update(a, x, y, at_run_time(ROWS), at_run_time(COLS)); }

static bool verify(void) { return checksum(a, sizeof a) == 0xa87a92c1; }
