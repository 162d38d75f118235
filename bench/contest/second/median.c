/* The middle one of three numbers. */
int kernel(int a, int b, int c) {
  if (a > b) {
    int t = a;
    a = b;
    b = t;
  }
  if (c < a)
    return a;
  if (c > b)
    return b;
  return c;
}
