// Merge sort and reversal of a list: pointer chasing and null tests.

#include "check.h"

struct node {
  struct node *next;
  uint16_t key;
};

static struct node *merge(struct node *a, struct node *b) {
  struct node *head, **tail = &head;
  while (a && b) {
    struct node **lesser = a->key <= b->key ? &a : &b;
    *tail = *lesser;
    tail = &(*lesser)->next;
    *lesser = *tail;
  }
  *tail = a ? a : b;
  return head;
}

static struct node *sort(struct node *list) {
  if (!list || !list->next)
    return list;
  struct node *halves[2] = {0};
  for (int side = 0; list; side ^= 1) {
    struct node *rest = list->next;
    list->next = halves[side];
    halves[side] = list;
    list = rest;
  }
  return merge(sort(halves[0]), sort(halves[1]));
}

int main(void) {
  struct node nodes[101], *list = NULL;
  for (int i = 0; i < 101; i++) {
    nodes[i] = (struct node){list, i * OPAQUE(37) % 101 * 600};
    list = &nodes[i];
  }
  int rank = 0;
  for (list = sort(list); list; list = list->next)
    CHECK(list->key == 600 * rank++);
  CHECK(rank == 101);
}
