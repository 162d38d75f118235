#include "../check.h"

void kernel(float *y, const float *m, const float *v, int rows);

int main(void) {
  for (int i = 0; i < 200; i++) {
    float a[32];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = real(i & 1);
    kernel(a, a + 8, a + 28, length(i, 5));
    for (int k = 0; k < 8; k++)
      mix_float(a[k]);
  }
  return report();
}
