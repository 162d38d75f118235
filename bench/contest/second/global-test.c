#include "../check.h"

void *kernel(unsigned row, unsigned col, void *pointer);

int main(void) {
  for (int i = 0; i < 200; i++) {
    unsigned a[3];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = word();
    mix((unsigned)kernel(a[0], a[1], (void *)a[2]));
  }
  return report();
}
