/* Counts the set bits of a bitmap of n words. */
int kernel(const unsigned *map, int n) {
  int count = 0;
  for (int i = 0; i < n; i++) {
    unsigned w = map[i];
    while (w) {
      w &= w - 1;
      count++;
    }
  }
  return count;
}
