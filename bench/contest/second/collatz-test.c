#include "../check.h"

int kernel(unsigned x);

int main(void) {
  for (int i = 0; i < 200; i++) {
    mix(kernel(i + 1));
  }
  return report();
}
