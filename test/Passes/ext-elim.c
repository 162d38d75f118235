// RUN: %python %S/Inputs/shrinks.py ext-elim %s %t.o

// Each byte is widened in the round after the one that loads it.
void forward(volatile unsigned char *in, volatile unsigned *out) {
  unsigned char last = *in;
  while (*out) {
    out[1] = last;
    last = *in;
  }
}
