/* The last place of a byte, or -1. */
int kernel(const unsigned char *bytes, unsigned char wanted, unsigned n) {
  for (int i = n - 1; i >= 0; i--)
    if (bytes[i] == wanted)
      return i;
  return -1;
}
