/* Steps a linear-feedback shift register. */
unsigned kernel(unsigned bits, unsigned taps, int steps) {
  for (int i = 0; i < steps; i++) {
    int out = bits & 1;
    bits >>= 1;
    if (out)
      bits ^= taps;
  }
  return bits;
}
