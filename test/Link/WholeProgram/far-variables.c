// Variables that reach past 64 KB get long addresses, and the others keep short ones.
// RUN: eze-cc -mlocal-memory=256K %s -o %t && eze-run %t
// RUN: eze-objdump --disassemble=touch_small %t | not grep movt
// RUN: eze-objdump --disassemble=touch_large %t | grep movt

volatile char large[2][40000], larger[90000], small[300];

__attribute__((noinline)) void touch_small(void) { small[299]++; }
__attribute__((noinline)) void touch_large(void) {
  large[1][39999]++, larger[89999]++;
}

int main(void) {
  touch_small();
  touch_large();
  volatile int last = 39999;
  return small[299] + large[1][last] + larger[last + 50000] != 3;
}
