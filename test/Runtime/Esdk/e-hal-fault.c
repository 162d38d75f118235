// A fault ends the host program, which would otherwise poll for ever.
// RUN: %host-cc %s -o %t -le-hal
// RUN: eze-cc -g %s -T %ldf/internal.ldf -o %t.elf
// RUN: env EHAL_TARGET=sim not %t %t.elf 2>&1 | FileCheck %s

#ifdef __epiphany__

volatile int *volatile odd = (int *)0x1001;
// CHECK: e-hal: {{.*}}misaligned
// CHECK: e-hal-fault.c:[[@LINE+1]]
int main(void) { return *odd; }

#else

#include <e-loader.h>

int main(int argc, char **argv) {
  e_epiphany_t group;
  e_init(NULL);
  e_open(&group, 0, 0, 1, 1);
  e_load(argv[argc - 1], &group, 0, 0, E_TRUE);
  for (unsigned done = 0; !done;)
    e_read(&group, 0, 0, 0x7000, &done, sizeof done);
  return 0;
}

#endif
