// DEFINE: %{cc} = eze-cc -S -fno-eze-function-order -mllvm -verify-machineinstrs
// RUN: %{cc} -O2 %s -o - | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: %{cc} -O2 -mhardware-loops %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ALLOWED
// RUN: %{cc} -O2 -mhardware-loops -fno-eze-hardware-loops %s -o - \
// RUN:   | FileCheck %s --check-prefix=OFF
// RUN: %{cc} -Oz -mhardware-loops %s -o - | FileCheck %s --check-prefix=OFF
// OFF-NOT: movts lc
//
// RUN: eze-cc -O2 -mhardware-loops %s -o %t && eze-run %t

enum { N = 256, DISABLED = 2 };
float c[N], a[N];

#define SQUARE                                                                 \
  for (int i = 0; i < N; i++)                                                  \
  c[i] += a[i] * a[i]

// CHECK-LABEL: known_off:
// CHECK: gid
// CHECK-NOT: gid
// CHECK: movts lc,
// CHECK: %low([[START:.*]])
// CHECK: movts ls,
// CHECK: .p2align 3
// CHECK: [[START]]:
// CHECK-NOT: bne
// CHECK: gie
// CHECK-NOT: gie
// CHECK: rts
__attribute__((noinline, disinterrupt)) void known_off(void) { SQUARE; }

// CHECK-LABEL: unknown:
// PLAIN-NOT: movts
// ALLOWED: gid
// ALLOWED-NEXT: movts lc,
// ALLOWED: gie
__attribute__((noinline)) void unknown(void) { SQUARE; }

// CHECK-LABEL: turned_on_again:
// PLAIN-NOT: movts
__attribute__((noinline, disinterrupt)) void turned_on_again(void) {
  __asm__ volatile("gie" ::: "memory");
  SQUARE;
}

// A handler may be what this loop waits for.
// CHECK-LABEL: polls:
// CHECK-NOT: movts
void polls(volatile int *flag) {
  for (int i = 0; i < N; i++)
    ((int *)c)[i] ^= *flag + *flag + *flag;
}

static unsigned status(void) {
  unsigned value;
  __asm__ volatile("movfs %0,status" : "=r"(value)::"memory");
  return value;
}

// CHECK-LABEL: main:
__attribute__((minsize)) int main(void) {
  for (int i = 0; i < N; i++)
    a[i] = i;
  __asm__ volatile("gid" ::: "memory");
  unknown();
  if (!(status() & DISABLED))
    return 1;
  __asm__ volatile("gie" ::: "memory");
  unknown();
  if (status() & DISABLED)
    return 2;
  known_off();
  for (int i = 0; i < N; i++)
    if (c[i] != 3 * i * i)
      return 3;
  return 0;
}
