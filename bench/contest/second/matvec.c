/* A matrix of four columns times a vector. */
void kernel(float *y, const float *m, const float *v, int rows) {
  for (int row = 0; row < rows; row++) {
    float sum = 0;
    for (int k = 0; k < 4; k++)
      sum += m[4 * row + k] * v[k];
    y[row] = sum;
  }
}
