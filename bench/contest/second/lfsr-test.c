#include "../check.h"

unsigned kernel(unsigned bits, unsigned taps, int steps);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned bits = word(), taps = word();
    mix(kernel(bits, taps, length(i, 40)));
  }
  return report();
}
