#include "../check.h"

int kernel(const unsigned *map, int n);

int main(void) {
  for (int i = 0; i < 300; i++) {
    unsigned map[8];
    for (int k = 0; k < 8; k++)
      map[k] = word();
    mix(kernel(map, length(i, 8)));
  }
  return report();
}
