/* Iterations until the point leaves the circle of radius 2. */
int kernel(float cr, float ci, int limit) {
  float x = 0.0f, y = 0.0f;
  int i;
  for (i = 0; i < limit; i++) {
    float xx = x * x;
    float yy = y * y;
    if (xx + yy > 4.0f)
      break;
    y = 2.0f * x * y + ci;
    x = xx - yy + cr;
  }
  return i;
}
