#include "../check.h"

int kernel(int *a, int n, int level, int shift);

int main(void) {
  for (int i = 0; i < 200; i++) {
    int a[32];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = (int)word() >> 2;
    mix(kernel(a, length(i, 32), i, i % 8));
    mix_memory(a, sizeof a);
  }
  return report();
}
