// The program that the tests of libezehost load.

#include <ezecore.h>
#include <unistd.h>

int runs, table[4] = {1, 2, 3, 4};
volatile unsigned mailbox;
int shared[2] EZ_SHARED_DATA = {5, 6};

int main(int a, int b, int c, int d) {
  return ((a * 10 + b) * 10 + c) * 10 + d;
}

EZ_KERNEL int count_runs(void) { return ++runs; }

EZ_KERNEL int position(void) {
  return ez_core_id() << 8 | ez_config.core_index;
}

EZ_KERNEL int sum(void) {
  int total = shared[0] + shared[1];
  for (int i = 0; i < 4; i++)
    total += table[i];
  shared[1] = total;
  return total;
}

EZ_KERNEL int await_mail(void) {
  ez_wait(&mailbox, 0);
  return mailbox;
}

EZ_KERNEL int count_for_ever(void) {
  for (;;)
    mailbox++;
}

EZ_KERNEL int load(const volatile int *address) { return *address; }

EZ_KERNEL int meet(void) {
  ez_barrier();
  return 1;
}

EZ_KERNEL int leave(int code) { _exit(code); }

EZ_KERNEL int leave_by_trap(int code) {
  register int r0 __asm__("r0") = code;
  __asm__ volatile("trap 3" : : "r"(r0));
  return -1;
}

__attribute__((interrupt("timer0"))) void on_timer(void) { _exit(++runs); }

EZ_KERNEL int leave_from_handler(void) {
  ez_timer_wait(EZ_TIMER0, 100);
  return -1;
}

EZ_KERNEL int square_into(int value, int *result) {
  for (int i = value % 7 * 20; i; i--)
    __asm__ volatile("nop");
  *result = value * value;
  return -value;
}
