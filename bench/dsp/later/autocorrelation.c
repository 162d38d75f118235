// The autocorrelation of a signal, at a few lags.

#include "../benchmark.h"

enum { N = 200, LAGS = 12 };

KERNEL void correlate(float *r, const float *x, int n, int lags) {
  for (int k = 0; k < lags; k++) {
    float sum = 0;
    for (int i = k; i < n; i++)
      sum += x[i] * x[i - k];
    r[k] = sum;
  }
}

static float x[N], out[LAGS];

static void prepare(void) { fill(x, N, 0); }

static void run(void) { correlate(out, x, at_run_time(N), at_run_time(LAGS)); }

static bool verify(void) { return checksum(out, sizeof out) == 0x9a45fc59; }
