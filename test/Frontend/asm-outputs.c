// Under e-gcc -O0, a write-only operand starts with its variable's value.
// RUN: e-gcc %s -o %t && eze-run %t

static int upper_half(void) {
  unsigned word;
  __asm__ volatile("mov %0,#0x1234" : "=r"(word));
  if (word != 0x1234)
    return 0;
  __asm__ volatile("movt %0,#0x5678" : "=r"(word));
  return word == 0x56781234;
}

static int conditional_moves(int x) {
  int taken = 1, skipped = 2, both = 3, in_memory = 0;
  __asm__ volatile("sub %2,%2,%4\n moveq %1,%4\n movne %3,%4\n str %4,%0"
                   : "=m"(in_memory), "=r"(taken), "+r"(both), "=&r"(skipped)
                   : "r"(x)
                   : "r20");
  return taken == x && skipped == 2 && both == 0 && in_memory == x;
}

static int other_types(void) {
  float real = 1.5f;
  long long pair = 0x100000002;
  char byte = 'a';
  const char *text = "b";
  __asm__ volatile("" : "=r"(real), "=r"(pair), "=r"(byte), "=r"(text));
  return real == 1.5f && pair == 0x100000002 && byte == 'a' && *text == 'b';
}

int main(void) {
  return !(upper_half() && conditional_moves(3) && other_types());
}
