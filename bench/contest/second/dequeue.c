/* Takes the first item of a queue. */
struct item {
  struct item *next;
};
struct queue {
  struct item *head, *tail;
  int count;
};

struct item *kernel(struct queue *q) {
  struct item *first = q->head;
  if (!first)
    return 0;
  q->head = first->next;
  if (!q->head)
    q->tail = 0;
  q->count--;
  return first;
}
