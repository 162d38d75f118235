/* Appends up to n bytes to a ring buffer; returns how many fitted. */
struct ring {
  unsigned head, tail;
  unsigned char data[64];
};

int kernel(struct ring *r, const unsigned char *src, int n) {
  int done = 0;
  while (done < n) {
    unsigned next = (r->head + 1) % 64;
    if (next == r->tail)
      break;
    r->data[r->head] = src[done++];
    r->head = next;
  }
  return done;
}
