/* Makes a grey picture black and white. */
void kernel(unsigned char *pixels, int n, unsigned char level) {
  for (int i = 0; i < n; i++)
    pixels[i] = pixels[i] > level ? 255 : 0;
}
