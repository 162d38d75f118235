#include "../check.h"

unsigned kernel(const unsigned char *data, unsigned len);

int main(void) {
  for (int i = 0; i < 300; i++) {
    static unsigned char data[600];
    unsigned n = i < 3 ? i : i < 24 ? 600 - i : below(40);
    for (unsigned k = 0; k < n; k++)
      data[k] = i < 24 ? 255 - below(i - 2) : rnd();
    if (i == 3) /* the low sum lands on the modulus */
      data[256] = 240, n = 257;
    mix(kernel(data, n));
  }
  return report();
}
