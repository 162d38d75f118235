// The sums of values and of their squares.

#include "../benchmark.h"

enum { N = 500 };

KERNEL void moments(float *to, const float *x, int n) {
  float sum = 0, squares = 0;
  for (int i = 0; i < n; i++) {
    sum += x[i];
    squares += x[i] * x[i];
  }
  to[0] = sum;
  to[1] = squares;
}

static float x[N], out[2];

static void prepare(void) { fill(x, N, 0); }

static void run(void) { moments(out, x, at_run_time(N)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x0138b5e0; }
