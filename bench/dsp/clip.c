// A conditional store, and a count of the times that it happens.

#include "benchmark.h"

enum { N = 512 };

KERNEL int clip(float *x, float limit, int n) {
  int count = 0;
  for (int i = 0; i < n; i++)
    if (x[i] > limit) {
      x[i] = limit;
      count++;
    }
  return count;
}

static float x[N];

static void prepare(void) { fill(x, N, 0); }

static void run(void) { x[0] = (float)clip(x, 3, at_run_time(N)); }

static bool verify(void) { return checksum(x, sizeof x) == 0x60fc3daf; }
