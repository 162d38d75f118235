#include "../check.h"

struct complex {
  float re, im;
};

void kernel(struct complex *out, const struct complex *a,
            const struct complex *b, int n);

int main(void) {
  for (int i = 0; i < 600; i++) {
    struct complex v[14];
    for (int k = 0; k < 14; k++) {
      v[k].re = real(i & 1);
      v[k].im = real(i & 1);
    }
    int to = below(10);
    kernel(v + to, v, v + 4, length(i, 4));
    for (int k = 0; k < 14; k++) {
      mix_float(v[k].re);
      mix_float(v[k].im);
    }
  }
  return report();
}
