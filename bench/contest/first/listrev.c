/* Reverses a singly linked list. */
struct node {
  struct node *next;
  int value;
};

struct node *kernel(struct node *head) {
  struct node *prev = 0;
  while (head) {
    struct node *next = head->next;
    head->next = prev;
    prev = head;
    head = next;
  }
  return prev;
}
