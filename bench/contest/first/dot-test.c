#include "../check.h"

float kernel(const float *x, const float *y, int n);

int main(void) {
  for (int i = 0; i < 300; i++) {
    float v[16];
    for (int k = 0; k < 16; k++)
      v[k] = real(i % 4 == 3);
    mix_float(kernel(v, v + 8, length(i, 8)));
  }
  return report();
}
