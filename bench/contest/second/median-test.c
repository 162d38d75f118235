#include "../check.h"

int kernel(int a, int b, int c);

int main(void) {
  for (int i = 0; i < 200; i++) {
    int a[3];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = word();
    mix(kernel(a[0], a[1], a[2]));
  }
  return report();
}
