// RUN: eze-cc -O3 -Wall %s -o %t 2>&1 | FileCheck %s
// RUN: eze-cc -O3 -Werror %s -o %t
// RUN: eze-cc -O3 -Wall -Werror -fopenmp-simd %s -o %t && eze-run %t
// RUN: eze-cc -Oz -Wall -Werror -fopenmp-simd %s -o %t && eze-run %t
// RUN: not eze-cc -fopenmp %s -o %t 2>&1 | FileCheck %s --check-prefix=THREADS
// THREADS: option '-fopenmp' is not supported

__attribute__((noinline)) float dot(const float *a, const float *b, int n) {
  float sum = 0;
  // CHECK: openmp.c:[[#@LINE+1]]:{{.*}} warning: unexpected '#pragma omp
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

float values[100];

volatile int zero;

int main(void) {
#pragma omp simd
  for (int i = 0; i < 100; i++)
    values[i] = (float)i;
  return dot(values, values, 100 + zero) != 328350;
}
