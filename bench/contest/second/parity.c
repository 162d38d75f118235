/* Whether an odd number of bits is set. */
int kernel(const unsigned *words, int n) {
  unsigned x = 0;
  for (int i = 0; i < n; i++)
    x ^= words[i];
  x ^= x >> 16;
  x ^= x >> 8;
  x ^= x >> 4;
  x ^= x >> 2;
  x ^= x >> 1;
  return x & 1;
}
