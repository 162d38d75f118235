// A step of the wave equation in two dimensions.

#include "../benchmark.h"

enum { N = 26 };

KERNEL void step(float older[restrict N][N], float now[restrict N][N]) {
  for (int i = 1; i < N - 1; i++)
    for (int j = 1; j < N - 1; j++)
      older[i][j] = 2 * now[i][j] - older[i][j] +
                    0.25f * (now[i - 1][j] + now[i + 1][j] + now[i][j - 1] +
                             now[i][j + 1] - 4 * now[i][j]);
}

static float older[N][N], now[N][N];

static void prepare(void) {
  fill((float *)older, N * N, 0);
  fill((float *)now, N * N, 10000);
}

static void run(void) { step(older, now); }

static bool verify(void) { return checksum(older, sizeof older) == 0x0e02d756; }
