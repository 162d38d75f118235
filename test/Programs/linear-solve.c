// Gaussian elimination in float, between integer multiplications.

#include "check.h"

static float magnitude(float x) { return x < 0 ? -x : x; }

// The matrix has n rows of n + 1 columns; the last becomes the solution.
static void solve(float *m, int n) {
  int width = n + 1;
  for (int col = 0; col < n; col++) {
    int pivot = col;
    for (int row = col + 1; row < n; row++)
      if (magnitude(m[row * width + col]) > magnitude(m[pivot * width + col]))
        pivot = row;
    float divisor = m[pivot * width + col];
    for (int j = 0; j < width; j++) {
      float scaled = m[pivot * width + j] / divisor;
      m[pivot * width + j] = m[col * width + j];
      m[col * width + j] = scaled;
    }
    for (int row = 0; row < n; row++)
      for (int j = n; row != col && j >= col; j--)
        m[row * width + j] -= m[row * width + col] * m[col * width + j];
  }
}

int main(void) {
  int n = OPAQUE(6);
  float m[6 * 7] = {0};
  uint32_t seed = 5;
  for (int row = 0; row < n; row++)
    for (int col = 0; col < n; col++) {
      int entry = (int)(next_random(&seed) % 19) - 9;
      m[row * 7 + col] = (float)entry;
      m[row * 7 + n] += (float)(entry * (col - 2));
    }
  solve(m, n);
  for (int row = 0; row < n; row++)
    CHECK(magnitude(m[row * 7 + n] - (float)(row - 2)) < 1e-3f);
}
