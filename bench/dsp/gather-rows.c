// Rows of a matrix are chosen by a table, so a float loop has to multiply
// integers.

#include "benchmark.h"

enum { N = 256, ROWS = 16, COLS = 10 };

KERNEL float gather(const float *table, const uint8_t *rows,
                    const float *weights, int cols, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++)
    sum += weights[i] * table[(rows[i] % ROWS) * cols + 3];
  return sum;
}

static float table[ROWS * COLS], weights[N], out;
static uint8_t rows[N];

static void prepare(void) {
  fill(table, ROWS * COLS, 0);
  fill(weights, N, 10000);
  fill_bytes(rows, sizeof rows, 20000);
}

static void run(void) {
  out = gather(table, rows, weights, at_run_time(COLS), at_run_time(N));
}

static bool verify(void) { return checksum(&out, sizeof out) == 0x8fd1ffb2; }
