#include "../check.h"

int kernel(volatile unsigned *lock, unsigned id, int tries);

int main(void) {
  for (int i = 0; i < 200; i++) {
    /* IMASK keeps only 10 bits, which stands in for a rival's write. */
    static volatile unsigned plain;
    volatile unsigned *lock =
        i % 4 == 3 ? (volatile unsigned *)0x808f0424 : &plain;
    *lock = below(3) ? 0 : word();
    unsigned id = word();
    mix(kernel(lock, id, i % 64 >= 62 ? 9 : length(i, 3)));
    mix(*lock);
  }
  return report();
}
