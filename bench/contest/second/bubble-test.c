#include "../check.h"

void kernel(int *a, int n);

int main(void) {
  for (int i = 0; i < 200; i++) {
    int a[12];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = word();
    kernel(a, length(i, 12));
    mix_memory(a, sizeof a);
  }
  return report();
}
