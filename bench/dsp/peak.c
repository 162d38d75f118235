// Where the largest value is.

#include "benchmark.h"

enum { N = 512 };

KERNEL int peak(const float *x, int n) {
  int at = 0;
  float best = x[0];
  for (int i = 1; i < n; i++)
    if (x[i] > best) {
      best = x[i];
      at = i;
    }
  return at;
}

static float x[N];
static int out;

static void prepare(void) { fill(x, N, 0); }

static void run(void) { out = peak(x, at_run_time(N)); }

static bool verify(void) { return checksum(&out, sizeof out) == 0xb9000000; }
