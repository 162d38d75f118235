#include "../check.h"

void kernel(unsigned short *dst, const unsigned *src, int n);

int main(void) {
  for (int i = 0; i < 300; i++) {
    unsigned src[8];
    unsigned short dst[10] = {0};
    for (int k = 0; k < 8; k++)
      src[k] = word();
    kernel(dst + 1, src, length(i, 8));
    mix_memory(dst, sizeof dst);
    mix_memory(src, sizeof src);
  }
  return report();
}
