#include "../check.h"

int kernel(const unsigned char *bytes, unsigned char wanted, unsigned n);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned char a[32];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = below(20);
    int wanted = below(20);
    mix(kernel(a, wanted, below(33)));
  }
  return report();
}
