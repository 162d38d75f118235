// Positions and speeds in an array of structures.

#include "../benchmark.h"

enum { N = 100 };

typedef struct {
  float x, y, z, vx, vy, vz;
} particle;

KERNEL void advance(particle *p, float dt, int n) {
  for (int i = 0; i < n; i++) {
    p[i].vz -= 8 * dt;
    p[i].x += p[i].vx * dt;
    p[i].y += p[i].vy * dt;
    p[i].z += p[i].vz * dt;
  }
}

static float state[6 * N];

static void prepare(void) { fill(state, 6 * N, 0); }

static void run(void) { advance((particle *)state, 0.25f, at_run_time(N)); }

static bool verify(void) { return checksum(state, sizeof state) == 0x7e688323; }
