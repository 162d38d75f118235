#include "../check.h"

int kernel(const unsigned *words, int n);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned a[32];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = word();
    mix(kernel(a, length(i, 32)));
  }
  return report();
}
