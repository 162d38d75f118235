#include "../check.h"

struct item {
  struct item *next;
};
struct queue {
  struct item *head, *tail;
  int count;
};

struct item *kernel(struct queue *q);

int main(void) {
  for (int i = 0; i < 200; i++) {
    struct item items[2] = {{i % 3 == 2 ? items + 1 : 0}, {0}};
    struct queue q = {i % 3 ? items : 0, items + 1, i};
    mix(kernel(&q) == items);
    mix(q.head == items + 1);
    mix(q.tail == 0);
    mix(q.count);
  }
  return report();
}
