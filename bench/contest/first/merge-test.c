#include "../check.h"

void kernel(int *dst, const int *src, int mid, int n);

int main(void) {
  for (int i = 0; i < 300; i++) {
    int src[20], dst[24] = {0};
    for (int k = 0; k < 20; k++)
      src[k] = i & 1 ? word() : k % 7 + below(3);
    int mid = (int)below(11) - 2, n = i == 6 ? INT_MIN : length(i, 16);
    kernel(i % 16 == 15 ? src : dst + 1, src + 2, i == 6 ? 3 : mid, n);
    mix_memory(dst, sizeof dst);
    mix_memory(src, sizeof src);
  }
  return report();
}
