/* Counts the primes below n, in a cleared array. */
int kernel(char *composite, int n) {
  int count = 0;
  for (int i = 2; i < n; i++) {
    if (composite[i])
      continue;
    count++;
    for (int j = 2 * i; j < n; j += i)
      composite[j] = 1;
  }
  return count;
}
