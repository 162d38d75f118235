#include "../check.h"

struct mailbox {
  unsigned full, length, ack, data[8];
};

int kernel(volatile struct mailbox *box, unsigned *out, int timeout);

int main(void) {
  for (int i = 0; i < 300; i++) {
    static struct mailbox box;
    unsigned out[10] = {0};
    box.full = below(3) ? word() : 0;
    box.length = below(4) ? below(11) : word();
    box.ack = word();
    for (int k = 0; k < 8; k++)
      box.data[k] = rnd();
    mix(kernel(&box, out + 1, length(i % 32, 10)));
    mix_memory(&box, sizeof box);
    mix_memory(out, sizeof out);
  }
  return report();
}
