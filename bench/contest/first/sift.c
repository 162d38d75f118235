/* Moves element i down a max-heap of n elements. */
void kernel(int *heap, int n, int i) {
  for (;;) {
    int child = 2 * i + 1;
    if (child >= n)
      break;
    if (child + 1 < n && heap[child + 1] > heap[child])
      child++;
    if (heap[i] >= heap[child])
      break;
    int t = heap[i];
    heap[i] = heap[child];
    heap[child] = t;
    i = child;
  }
}
