// One hot function gets the treatment of -O3 in an -Oz program, also through
// the link, and its twin stays small.
//
// RUN: eze-cc -Oz -ffast-math %s -o %t && eze-run %t
// RUN: eze-objdump -d --disassemble=fast %t | FileCheck %s --check-prefix=FAST
// RUN: eze-objdump -d --disassemble=small %t | FileCheck %s --check-prefix=SMALL
// RUN: eze-cc -Oz -ffast-math -c %s -o %t.o
// RUN: eze-objdump -d --disassemble=fast %t.o | FileCheck %s --check-prefix=FAST
//
// FAST-COUNT-32: fmadd
// SMALL: fmadd
// SMALL-NOT: fmadd

enum { N = 20 };

#define MULTIPLY(name)                                                         \
  void name(float (*restrict c)[N], float (*a)[N], float (*b)[N]) {            \
    for (int i = 0; i < N; i++)                                                \
      for (int j = 0; j < N; j++)                                              \
        for (int k = 0; k < N; k++)                                            \
          c[i][j] += a[i][k] * b[k][j];                                        \
  }

__attribute__((noinline, hot)) MULTIPLY(fast);
__attribute__((noinline)) MULTIPLY(small);

float a[N][N], b[N][N], first[N][N], second[N][N];

int main(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      a[i][j] = i - 2 * j, b[i][j] = i ^ j;
  fast(first, a, b);
  small(second, a, b);
  return __builtin_memcmp(first, second, sizeof first) || first[1][1] == 0;
}
