/* Packs n pixels from 8:8:8 to 5:6:5. */
void kernel(unsigned short *dst, const unsigned *src, int n) {
  for (int i = 0; i < n; i++) {
    unsigned p = src[i];
    unsigned r = (p >> 16) & 0xff;
    unsigned g = (p >> 8) & 0xff;
    unsigned b = p & 0xff;
    dst[i] = ((r >> 3) << 11) | ((g >> 2) << 5) | (b >> 3);
  }
}
