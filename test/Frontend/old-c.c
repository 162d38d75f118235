// C that GCC 5 took, with warnings, still builds and runs.
// RUN: eze-cc %s -o %t 2>&1 | FileCheck %s
// RUN: eze-run %t
// RUN: e-gcc -w %s -o %t && eze-run %t
// RUN: not eze-cc -Werror -fsyntax-only %s 2>/dev/null

// No file has the external definition.
inline int square(int x) { return x * x; }
int (*volatile not_inlined)(int) = square;

// CHECK: warning: type specifier missing
twice(x) { return x + x; }

int main() {
  // CHECK: warning: incompatible integer to pointer conversion
  int *vector = 0 + twice(2);
  // CHECK: warning: incompatible pointer types
  short *half = vector;
  // CHECK: warning: call to undeclared function 'later'
  return later(not_inlined(3)) != 9 || (int)half != 4;
}

int later(int x) { return x; }
