#include "../check.h"

void kernel(char *buf, unsigned value);

int main(void) {
  for (int i = 0; i < 300; i++) {
    char buf[16];
    memset(buf, '#', sizeof buf);
    kernel(buf + 1 + (i & 3), word());
    mix_memory(buf, sizeof buf);
  }
  return report();
}
