// Loops of many shapes, each over three arrays and a count. The includer
// defines LOOP, and says whether the arrays may overlap by RESTRICT.

#define FLOATS float *RESTRICT c, float *RESTRICT a, float *RESTRICT b, int n
#define INTS int *RESTRICT c, int *RESTRICT a, int *RESTRICT b, int n

LOOP(saxpy, FLOATS) {
  for (int i = 0; i < n; i++)
    c[i] += 3 * a[i];
}

LOOP(backwards, FLOATS) {
  for (int i = n; i-- > 0;)
    c[i] = a[n - i] * b[i] - c[i];
}

LOOP(dot, FLOATS) {
  float sum = 1, other = 2;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i], other -= a[i];
  c[0] = sum, c[1] = other;
}

LOOP(prefix_sums, FLOATS) {
  float sum = 0;
  for (int i = 0; i < n; i++)
    c[i] = sum += a[i] * b[i];
}

LOOP(recurrence, FLOATS) {
  for (int i = 2; i < n; i++)
    c[i] = a[i] * b[i] - c[i - 2];
}

LOOP(delay_line, FLOATS) {
  float last = 0, before = 1;
  for (int i = 0; i < n; i++) {
    float next = a[i];
    c[i] = b[0] * next - b[1] * last - b[2] * before - next;
    before = last, last = next;
  }
  c[n] = before;
}

LOOP(until_zero, FLOATS) {
  int i = 0;
  do
    c[i] = a[i] * 2 + 1;
  while (((int *)b)[i] != 0 && ++i < n);
}

LOOP(strided, FLOATS) {
  for (int i = 0, step = n % 3 + 1; i < n; i += step)
    c[i] = c[i + 1] * a[i] + b[i];
}

LOOP(filter, FLOATS) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int k = 0; k < n / 2; k++)
      sum += b[k] * a[i + k];
    c[i] = sum;
  }
}

LOOP(matrices, FLOATS) {
  n %= 10;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

LOOP(overlapping_rows, FLOATS) {
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < n; j++)
      c[i * 5 + j] = a[i] * b[j] - c[i * 5 + j];
}

LOOP(triangle, FLOATS) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int k = 0; k <= i; k++)
      sum += a[k] * b[i - k];
    c[i] = sum;
  }
}

LOOP(integer_dot, INTS) {
  unsigned sum = 5;
  for (int i = 0; i < n; i++)
    sum += (unsigned)(a[i] >> 20) * (b[i] >> 20);
  c[0] = sum;
}

LOOP(bytes, INTS) {
  for (int i = 0; i < n; i++)
    ((char *)c)[i] = ((char *)a)[2 * i] ^ ((short *)b)[i] >> 9;
}
