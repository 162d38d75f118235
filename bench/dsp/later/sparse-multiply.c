// A matrix in compressed rows, times a vector.

#include "../benchmark.h"

enum { ROWS = 48, PER_ROW = 7 };

KERNEL void multiply(float *restrict y, const float *values,
                     const uint8_t *columns, const uint16_t *starts,
                     const float *x, int rows) {
  for (int r = 0; r < rows; r++) {
    float sum = 0;
    for (int at = starts[r]; at < starts[r + 1]; at++)
      sum += values[at] * x[columns[at]];
    y[r] = sum;
  }
}

static float values[ROWS * PER_ROW + 4], x[256], out[ROWS];
static uint8_t columns[ROWS * PER_ROW + 4];
static uint16_t starts[ROWS + 1];

static void prepare(void) {
  fill(values, ROWS * PER_ROW + 4, 0);
  fill(x, 256, 10000);
  fill_bytes(columns, sizeof columns, 20000);
  for (int r = 0; r <= ROWS; r++)
    starts[r] = r * PER_ROW + (sample(r) & 3);
}

static void run(void) {
  multiply(out, values, columns, starts, x, at_run_time(ROWS));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x36a9d1cb; }
