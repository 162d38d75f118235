/* Waits for a message, copies it out and acknowledges it; -1 on time-out. */
struct mailbox {
  unsigned full, length, ack, data[8];
};

int kernel(volatile struct mailbox *box, unsigned *out, int timeout) {
  while (!box->full) {
    if (--timeout <= 0)
      return -1;
  }
  unsigned length = box->length;
  if (length > 8)
    length = 8;
  for (unsigned i = 0; i < length; i++)
    out[i] = box->data[i];
  box->full = 0;
  box->ack++;
  return length;
}
