// The dot product of signed bytes.

#include "benchmark.h"

enum { N = 1024 };

KERNEL int dot(const int8_t *a, const int8_t *b, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

static int8_t a[N], b[N];
static int out;

static void prepare(void) {
  fill_bytes(a, sizeof a, 0);
  fill_bytes(b, sizeof b, 10000);
}

static void run(void) { out = dot(a, b, at_run_time(N)); }

static bool verify(void) { return checksum(&out, sizeof out) == 0x0b369d00; }
