/* Interleaves the low 16 bits of two numbers. */
unsigned kernel(unsigned x, unsigned y) {
  unsigned z = 0;
  for (int i = 0; i < 16; i++) {
    z |= (x >> i & 1) << 2 * i;
    z |= (y >> i & 1) << (2 * i + 1);
  }
  return z;
}
