// Assembly with a named label is emitted once, however it is reached.
// RUN: eze-cc -O3 %s -o %t && eze-run %t
// RUN: eze-cc -Oz %s -o %t && eze-run %t
// RUN: e-gcc -O2 -funroll-loops %s -o %t && eze-run %t

static int triple(int count) {
  int sum = 0;
  __asm__ volatile("again: add %0,%0,#3\n sub %1,%1,#1\n bne again"
                   : "+r"(sum), "+r"(count));
  return sum;
}

int twice(int x) {
  __asm__("b .Lskip\n mov %0,#0\n .Lskip: add %0,%0,%0" : "+r"(x));
  return x;
}

int main(void) {
  int laps = 0;
  for (int i = 0; i < 4; ++i)
    __asm__ volatile("b over\n mov %0,#0\n\tover: add %0,%0,#1" : "+r"(laps));
  return triple(2) + triple(5) != 21 || twice(twice(3)) != 12 || laps != 4;
}
