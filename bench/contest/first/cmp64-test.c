#include "../check.h"

int kernel(long long a, long long b);

int main(void) {
  for (int i = 0; i < 600; i++) {
    unsigned w[4];
    for (int k = 0; k < 4; k++)
      w[k] = k > 1 && below(2) ? w[k - 2] : word();
    mix(kernel((unsigned long long)w[1] << 32 | w[0],
               (unsigned long long)w[3] << 32 | w[2]));
  }
  return report();
}
