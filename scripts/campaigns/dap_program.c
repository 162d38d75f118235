// What the dap campaign debugs. Its sessions find lines by their comments.

#include <ezecore.h>
#include <stdio.h>

enum { FINISH, SPIN, FAULT };

struct tally {
  int sum, calls;
} tally;

__attribute__((noinline)) void add(int amount) {
  tally.sum += amount; // add
  tally.calls++;
}

int main(int way) {
  for (int i = 1; i <= 5; i++)
    add(i * (ez_config.core_index + 1)); // call
  for (volatile int laps = 0; way == SPIN; laps++) {
  }
  if (way == FAULT)
    return *(volatile int *)(tally.calls * 0x4000); // fault
  printf("sum %d\n", tally.sum);
  return 0;
}
