/* Multiplies two complex vectors, element by element. */
struct complex {
  float re, im;
};

void kernel(struct complex *out, const struct complex *a,
            const struct complex *b, int n) {
  for (int i = 0; i < n; i++) {
    float re = a[i].re * b[i].re - a[i].im * b[i].im;
    float im = a[i].re * b[i].im + a[i].im * b[i].re;
    out[i].re = re;
    out[i].im = im;
  }
}
