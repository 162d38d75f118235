#include <stdio.h>

struct point {
  int x, y;
};
int total, steps[4];

__attribute__((noinline)) int scale(struct point *p, int by) {
  int product = p->x * by;
  total += product;
  return product;
}

int main(void) {
  struct point at = {3, -4};
  const char *name = "walk";
  for (int i = 0; i < 4; i++) {
    steps[i] = scale(&at, i + 1);
    printf("%s %d\n", name, steps[i]);
  }
  return total != 30;
}
