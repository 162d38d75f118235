// DEFINE: %{all} = sh -c 'for way in 1 2 3 4 5 6 7; do eze-run "%t" $way 2>&1; echo status $?; done' | FileCheck %s
// The path in an assertion must not move the code.
// RUN: eze-cc -g -fmacro-prefix-map=%S=. %s -o %t && %{all}
// RUN: eze-cc -g -fmacro-prefix-map=%S=. -O0 %s -o %t && %{all}

#include <assert.h>
#include <ezecore.h>
#include <stdlib.h>

struct record {
  int first, padding[127], far;
};
struct record *volatile nothing;

__attribute__((interrupt)) static void handler(void) {}

__attribute__((noinline)) static void give_up(int way) {
  // CHECK: eze-run: core 0,0 (0x808): abort, at {{.*}}last-words.c:[[#@LINE+4]])
  // CHECK: in main
  // CHECK: status 134
  if (way == 1)
    abort();
  // CHECK-NOT: fail
  // CHECK: trap, at {{.*}}last-words.c:[[#@LINE+4]])
  // CHECK: in main
  // CHECK: status 1{{$}}
  if (way == 2)
    __builtin_trap();
  // CHECK: assertion failed: way != 3
  // CHECK: abort, at {{.*}}last-words.c:[[#@LINE+2]])
  // CHECK: status 134
  assert(way != 3);
  // CHECK: warning: {{.*}}last-words.c:[[#@LINE+2]]): a store to address 0x0 overwrites an interrupt vector
  if (way == 4)
    nothing->first = 1;
  // CHECK: warning: {{.*}}last-words.c:[[#@LINE+2]]): {{.*}} overwrites code
  if (way == 5)
    nothing->far = nothing->far;
  // CHECK: status 0
  // CHECK-NEXT: status 0
  if (way == 6)
    ez_irq_attach(EZ_IRQ_TIMER0, handler);
}

int main(int way) {
  give_up(way);
  // CHECK-NEXT: status 134
  return way == 7 ? 134 : 0;
}
