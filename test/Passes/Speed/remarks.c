// RUN: eze-cc -O2 -S -Rpass=pipeliner -Rpass-missed=pipeliner %s -o %t 2>&1 \
// RUN:   | FileCheck %s
// clang-format off

void other(void);

void fine(float *restrict c, const float *a, int n, int step) {
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: loop pipelined: about
  for (int i = 0; i < n; i += step)
    c[i] = a[i] * a[i] + 1;
}

void calls(int n) {
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: loop not pipelined: it contains a call
  while (n--)
    other();
}

void divides(float *c, int n) {
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: {{.*}} needs a library routine
  while (n--)
    c[n] = 1 / c[n];
}

void branches(int *c, const int *a, int n) {
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: {{.*}} its body has a branch
  while (n--)
    if (a[n])
      c[n] = 0;
}

void may_alias(int *c, const int *a, int n, int step) {
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: {{.*}} restrict may help
  for (int i = 0; i < n; i += step)
    c[i] = a[a[a[a[i]]]];
}

float recurs(float x, int n) {
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: {{.*}} waits for a result of the one before
  while (n--)
    x = (x * x + 1) * x;
  return x;
}

int bytes(const unsigned char *a, int n, int step) {
  int sum = 0;
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: {{.*}} loads of bytes or halfwords take
  while (n--)
    sum ^= a[n * step] + a[n * step + 2];
  return sum;
}

float gathers(const float *table, const int *rows, int cols, int n) {
  float sum = 0;
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: {{.*}} multiplies integers and computes with floats
  for (int i = 0; i < n; i++)
    sum += table[rows[i] * cols];
  return sum;
}

void remainders(int *c, int n) {
  // CHECK: remarks.c:[[#@LINE+1]]:3: remark: {{.*}} an integer division in it
  while (n--)
    c[n] = n % c[n];
}
