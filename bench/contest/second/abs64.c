/* The magnitude of a 64-bit number. */
unsigned long long kernel(long long x) {
  return x < 0 ? -(unsigned long long)x : x;
}
