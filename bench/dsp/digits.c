// Integer division and memset: numbers as padded digits, in two bases.

#include "benchmark.h"

enum { N = 32, WIDTH = 48 };

KERNEL void format(char (*lines)[WIDTH], const uint32_t *values, unsigned base,
                   int width) {
  for (int i = 0; i < N; i++) {
    char *line = lines[i];
    __builtin_memset(line, ' ', width);
    for (uint32_t v = values[i]; v; v /= base)
      *line++ = (char)('0' + v % base);
    for (int v = (int)(values[i] >> 1); v; v /= 10)
      *++line = (char)('0' + v % 10);
  }
}

static uint32_t values[N];
static char out[N][WIDTH];

static void prepare(void) { fill_bytes(values, sizeof values, 0); }

static void run(void) {
  format(out, values, at_run_time(7), at_run_time(WIDTH));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x5eff29f2; }
