#include "../check.h"

unsigned kernel(unsigned x);

int main(void) {
  for (int i = 0; i < 300; i++) {
    mix(kernel(word()));
  }
  return report();
}
