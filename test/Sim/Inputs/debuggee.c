#include <ezecore.h>

struct sample {
  short id;
  int sign : 3;
  float values[2];
  char label[6];
} samples[2] = {{1, -2, {0.5f, 8}, "one"}, {2, 3, {1, 2}, "two"}};
long long total = -5000000000;
int counter;

int twice(int x) {
  int result = 2 * x;
  return result;
}

int main(int crash) {
  counter = twice(ez_config.core_index + 20);
  samples[1].id = twice(counter);
  if (crash)
    *(volatile int *)0x9000 = 1;
  return total > 0;
}
