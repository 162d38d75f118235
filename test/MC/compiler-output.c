// Assembly from the compiler gives the bytes that it writes directly.

// DEFINE: %{level} = -O0
// DEFINE: %{compare} = eze-cc %{level} -c %s -o %t.o \
// DEFINE:   && eze-objdump -dr -s -j .text -j .rodata %t.o > %t.direct \
// DEFINE:   && eze-cc %{level} -S %s -o %t.s && eze-cc -c %t.s -o %t.o \
// DEFINE:   && eze-objdump -dr -s -j .text -j .rodata %t.o | diff - %t.direct
// RUN: %{compare}
// REDEFINE: %{level} = -O2
// RUN: %{compare}
// REDEFINE: %{level} = -Oz -g
// RUN: %{compare}

// These symbols are named like registers.
extern int r0, sp, config;
extern void lr(void);

float mix(float *values, int choice) {
  switch (choice) {
  case 0:
    return values[1] * values[300];
  case 1:
    return __builtin_fabsf(values[-2]);
  case 2:
    return r0 * sp;
  case 3:
    lr();
    return 0;
  case 4:
    __asm__ volatile("gid ` mov.l r1,r1 ` gie ; a comment");
    return 1;
  case 5:
    return mix(values + 1, config) + 1;
  case 6:
    return 1.1f;
  }
  return values[choice];
}
