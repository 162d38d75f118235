#include "../check.h"

void kernel(int *heap, int n, int i);

int main(void) {
  for (int i = 0; i < 300; i++) {
    int heap[24];
    for (int k = 0; k < 24; k++)
      heap[k] = i & 1 ? word() : below(6) + (24 - k) / 4;
    int at = below(5), n = length(i, 23);
    if (i & 2)
      heap[at] = INT_MIN;
    kernel(heap, n, i == 9 ? 0x3fffffff : at);
    mix_memory(heap, sizeof heap);
  }
  return report();
}
