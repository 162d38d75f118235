// A program that shares nothing with kernel.c but the barrier.

#include <ezecore.h>

volatile char padding[300] = {1};

int main(void) {
  ez_barrier();
  return padding[0] + 1;
}
