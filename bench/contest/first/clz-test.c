#include "../check.h"

int kernel(unsigned x);

int main(void) {
  for (int i = 0; i < 300; i++) {
    mix(kernel(word()));
    mix(kernel(1u << (i & 31)));
    mix(kernel(~0u >> (i & 31)));
  }
  return report();
}
