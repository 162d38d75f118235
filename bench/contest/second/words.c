/* Counts the words of a string. */
int kernel(const char *s) {
  int count = 0, inside = 0;
  for (; *s; s++) {
    if (*s <= ' ') {
      inside = 0;
    } else if (!inside) {
      inside = 1;
      count++;
    }
  }
  return count;
}
