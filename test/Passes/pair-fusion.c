// RUN: %python %S/Inputs/shrinks.py pair-fusion %s %t.o

struct point {
  int x, y;
};

void advance(struct point *p, int by) {
  p->x += by;
  p->y -= by;
}
