/* Reverses the bytes of a word. */
unsigned kernel(unsigned x) {
  return (x >> 24) | ((x >> 8) & 0xff00) | ((x << 8) & 0xff0000) | (x << 24);
}
