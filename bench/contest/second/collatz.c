/* The steps of the Collatz sequence. */
int kernel(unsigned x) {
  int steps = 0;
  while (x != 1) {
    if (x % 2)
      x = 3 * x + 1;
    else
      x /= 2;
    steps++;
  }
  return steps;
}
