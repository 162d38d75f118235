// Floats scaled and turned into 16-bit samples, and back.

#include "benchmark.h"

enum { N = 256 };

KERNEL void quantize(int16_t *restrict to, const float *restrict from,
                     float scale, int n) {
  for (int i = 0; i < n; i++)
    to[i] = (int16_t)(from[i] * scale);
}

KERNEL void restore(float *restrict to, const int16_t *restrict from, int n) {
  for (int i = 0; i < n; i++)
    to[i] = (float)from[i] / 256;
}

static float x[N], out[N];
static int16_t samples[N];

static void prepare(void) {
  fill(x, N, 0);
  fill_bytes(samples, sizeof samples, 10000);
}

static void run(void) {
  quantize(samples, x, 100.25f, at_run_time(N));
  restore(out, samples, at_run_time(N));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x631f9f99; }
