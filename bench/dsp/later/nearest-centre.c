// The nearest of some centres to each point.

#include "../benchmark.h"

enum { N = 64, CENTRES = 8, D = 3 };

KERNEL void assign(uint8_t *restrict labels, float points[restrict][D],
                   float centres[restrict][D], int n, int k) {
  for (int i = 0; i < n; i++) {
    float best = 1e9f;
    for (int c = 0; c < k; c++) {
      float distance = 0;
      for (int d = 0; d < D; d++) {
        float gap = points[i][d] - centres[c][d];
        distance += gap * gap;
      }
      if (distance < best) {
        best = distance;
        labels[i] = (uint8_t)c;
      }
    }
  }
}

static float points[N][D], centres[CENTRES][D];
static uint8_t out[N];

static void prepare(void) {
  fill((float *)points, N * D, 0);
  fill((float *)centres, CENTRES * D, 10000);
}

static void run(void) {
  assign(out, points, centres, at_run_time(N), at_run_time(CENTRES));
}

static bool verify(void) { return checksum(out, sizeof out) == 0x8084afa6; }
