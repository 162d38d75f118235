#include "../check.h"

unsigned long long kernel(long long x);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned long long x = word();
    x = kernel(x << 32 | word());
    mix(x);
    mix(x >> 32);
  }
  return report();
}
