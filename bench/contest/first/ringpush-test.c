#include "../check.h"

struct ring {
  unsigned head, tail;
  unsigned char data[64];
};

int kernel(struct ring *r, const unsigned char *src, int n);

int main(void) {
  for (int i = 0; i < 300; i++) {
    static struct ring r;
    unsigned char src[70];
    for (int k = 0; k < 70; k++)
      src[k] = rnd();
    r.head = below(64);
    r.tail = below(72);
    mix(kernel(&r, i % 16 == 15 ? (unsigned char *)&r : src, length(i, 70)));
    mix_memory(&r, sizeof r);
  }
  return report();
}
