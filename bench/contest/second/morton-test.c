#include "../check.h"

unsigned kernel(unsigned x, unsigned y);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned x = word();
    mix(kernel(x, word()));
  }
  return report();
}
