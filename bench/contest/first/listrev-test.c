#include "../check.h"

struct node {
  struct node *next;
  int value;
};

struct node *kernel(struct node *head);

int main(void) {
  for (int i = 0; i < 300; i++) {
    struct node pool[8] = {{0}}, *head = 0;
    for (int k = 0, n = i % 9, at = below(8); k < n; k++, at = (at + 3) & 7) {
      pool[at].next = head;
      pool[at].value = rnd();
      head = &pool[at];
    }
    head = kernel(head);
    mix(head ? head - pool : -1);
    for (int k = 0; k < 8; k++) {
      mix(pool[k].next ? pool[k].next - pool : -1);
      mix(pool[k].value);
    }
  }
  return report();
}
