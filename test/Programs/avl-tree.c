// A balanced tree on the heap: malloc, free and narrow signed fields.

#include "check.h"

struct tree {
  struct tree *child[2];
  short key;
  signed char height;
};

static int height(const struct tree *t) { return t ? t->height : -1; }

static struct tree *measured(struct tree *t) {
  int left = height(t->child[0]), right = height(t->child[1]);
  t->height = (signed char)(1 + (left > right ? left : right));
  return t;
}

static struct tree *lift(struct tree *t, int side) {
  struct tree *top = t->child[side];
  t->child[side] = top->child[!side];
  top->child[!side] = measured(t);
  return measured(top);
}

static struct tree *insert(struct tree *t, short key) {
  if (!t) {
    t = calloc(1, sizeof *t);
    CHECK(t);
    t->key = key;
    return t;
  }
  int side = key > t->key;
  struct tree *grown = t->child[side] = insert(t->child[side], key);
  if (height(grown) - height(t->child[!side]) < 2)
    return measured(t);
  if (height(grown->child[!side]) > height(grown->child[side]))
    t->child[side] = lift(grown, !side);
  return lift(t, side);
}

static int check_and_free(struct tree *t, int next_key) {
  if (!t)
    return next_key;
  CHECK(abs(height(t->child[0]) - height(t->child[1])) <= 1);
  CHECK(check_and_free(t->child[0], next_key) == t->key);
  next_key = check_and_free(t->child[1], t->key + 1);
  free(t);
  return next_key;
}

int main(void) {
  struct tree *root = NULL;
  for (int i = 0; i < 127; i++)
    root = insert(root, (short)(i * OPAQUE(45) % 127 - 63));
  CHECK(check_and_free(root, -63) == 64);
}
