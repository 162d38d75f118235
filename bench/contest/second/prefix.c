/* Running totals, in place. */
unsigned kernel(unsigned *a, int n, unsigned total) {
  for (int i = 0; i < n; i++) {
    total += a[i];
    a[i] = total;
  }
  return total;
}
