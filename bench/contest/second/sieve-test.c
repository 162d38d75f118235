#include "../check.h"

int kernel(char *composite, int n);

int main(void) {
  for (int i = 0; i < 200; i++) {
    char a[100] = {0};
    mix(kernel(a, length(i, 100)));
    mix_memory(a, sizeof a);
  }
  return report();
}
