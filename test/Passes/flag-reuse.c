// RUN: %python %S/Inputs/shrinks.py flag-reuse %s %t.o

void pulse(volatile int *port, int n) {
  do
    *port = n;
  while (--n);
}
