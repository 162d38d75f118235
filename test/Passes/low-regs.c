// RUN: %python %S/Inputs/shrinks.py low-regs %s %t.o

int mix(const int *p, int n) {
  int a = 1, b = 2, c = 3;
  for (int i = 0; i < n; i++) {
    a += p[i] ^ b;
    b ^= a >> 3;
    c += (a | b) << 2;
    a -= c >> 5;
  }
  return a + b + c;
}
