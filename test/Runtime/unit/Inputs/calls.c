// Makes host calls of several kinds, and exits by a trap.
#include <errno.h>
#include <ezecore.h>
#include <stdio.h>
#include <sys/time.h>

int main(void) {
  printf("core %u", ez_config.core_index);
  ez_barrier();
  printf(" of %u\n", ez_config.group_size);
  struct timeval now;
  int code =
      fopen("no such file", "r") || errno != ENOENT || gettimeofday(&now, 0)
          ? 1
          : 7;
  __asm__ volatile("mov r0,%0\n trap 3" : : "r"(code) : "r0");
}
