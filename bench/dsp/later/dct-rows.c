// An 8-point transform of rows of 16-bit samples, by a table.

#include "../benchmark.h"

enum { ROWS = 32 };

KERNEL void transform(int16_t to[restrict ROWS][8],
                      int16_t from[restrict ROWS][8],
                      int8_t basis[restrict 8][8]) {
  for (int r = 0; r < ROWS; r++)
    for (int u = 0; u < 8; u++) {
      int sum = 64;
      for (int x = 0; x < 8; x++)
        sum += from[r][x] * basis[u][x];
      to[r][u] = (int16_t)(sum >> 7);
    }
}

static int16_t samples[ROWS][8], out[ROWS][8];
static int8_t basis[8][8];

static void prepare(void) {
  fill_bytes(samples, sizeof samples, 0);
  fill_bytes(basis, sizeof basis, 10000);
}

static void run(void) { transform(out, samples, basis); }

static bool verify(void) { return checksum(out, sizeof out) == 0x9cb1b6f4; }
