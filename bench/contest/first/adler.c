/* Adler-32 of a buffer. */
unsigned kernel(const unsigned char *data, unsigned len) {
  unsigned a = 1, b = 0;
  for (unsigned i = 0; i < len; i++) {
    a += data[i];
    if (a >= 65521)
      a -= 65521;
    b += a;
    if (b >= 65521)
      b -= 65521;
  }
  return (b << 16) | a;
}
