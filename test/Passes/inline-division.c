// The program's only division is done in place, and with a second it is not.
// RUN: eze-cc %s -o %t && eze-run %t
// RUN: llvm-nm %t | not grep udivmod
// RUN: eze-cc -DSECOND %s -o %t && eze-run %t
// RUN: llvm-nm %t | grep udivmod

volatile struct {
  unsigned dividend, divisor, quotient, remainder;
} cases[] = {{0, 1, 0, 0},       {100, 7, 14, 2},
             {~0u, 1, ~0u, 0},   {~0u, ~0u, 1, 0},
             {~1u, ~0u, 0, ~1u}, {~0u, 0x80000001, 1, 0x7ffffffe}};

int main(void) {
  for (unsigned i = 0; i < sizeof cases / sizeof *cases; i++) {
    unsigned x = cases[i].dividend, y = cases[i].divisor;
    unsigned quotient = x / y, remainder = x % y;
    if ((quotient ^ cases[i].quotient) | (remainder ^ cases[i].remainder))
      return 1;
  }
#ifdef SECOND
  return cases[0].dividend / cases[1].divisor;
#endif
}
