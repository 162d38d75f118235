/* An exponential moving average, in place. */
int kernel(int *a, int n, int level, int shift) {
  for (int i = 0; i < n; i++) {
    level += (a[i] - level) >> shift;
    a[i] = level;
  }
  return level;
}
