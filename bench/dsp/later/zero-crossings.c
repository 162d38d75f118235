// How often a 16-bit signal changes its sign, above the noise.

#include "../benchmark.h"

enum { N = 600 };

KERNEL int count(const int16_t *x, int noise, int n) {
  int crossings = 0, sign = 1;
  for (int i = 0; i < n; i++)
    if (x[i] * sign < -noise) {
      sign = -sign;
      crossings++;
    }
  return crossings;
}

static int16_t x[N];
static int out;

static void prepare(void) { fill_bytes(x, sizeof x, 0); }

static void run(void) { out = count(x, at_run_time(3000), at_run_time(N)); }

static bool verify(void) { return checksum(&out, sizeof out) == 0x34b90000; }
