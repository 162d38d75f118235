#include "../check.h"

void kernel(unsigned char *pixels, int n, unsigned char level);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned char a[32];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = rnd();
    kernel(a, length(i, 32), i);
    mix_memory(a, sizeof a);
  }
  return report();
}
