// RUN: %python %S/Inputs/shrinks.py ext-elim %s %t.o

// The byte that is widened at the end may come from any round of the loop.
unsigned last_mark(volatile unsigned char *in, volatile int *more) {
  unsigned char mark = in[0];
  while (*more) {
    unsigned char next = in[1];
    if (*more > 1)
      mark = next;
    in[2] = mark;
  }
  return mark;
}
