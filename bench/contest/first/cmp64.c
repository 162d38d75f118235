/* Orders two 64-bit time stamps: -1, 0 or 1. */
int kernel(long long a, long long b) {
  if (a < b)
    return -1;
  if (a > b)
    return 1;
  return 0;
}
