#include "../check.h"

unsigned kernel(const unsigned short *words, int n);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned short a[32];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = word();
    mix(kernel(a, length(i, 32)));
  }
  return report();
}
