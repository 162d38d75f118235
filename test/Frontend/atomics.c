// Atomic loads and stores and thread-locals work; other atomics are refused.
// RUN: eze-cc %s -o %t && eze-run %t
// RUN: %ir %s | FileCheck %s
// RUN: not eze-cc -c -DBAD %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD

// Under the e- names, as with GCC, they fail only a link that needs them.
// RUN: e-gcc -g -O2 -DBAD %s -o %t 2>&1 | FileCheck %s --check-prefix=WARN
// RUN: eze-run %t
// RUN: not e-gcc -w -O2 -DBAD %s -u update -o %t 2>&1 | FileCheck %s --check-prefix=LINK
// WARN: warning: the Epiphany has only atomic loads and stores
// LINK: undefined symbol '__unsupported_atomic_operation'
// LINK-NEXT: in 'update'

#include <stdatomic.h>

atomic_int ready;
_Thread_local int mine = 3;

static inline void never_used(void) { ++ready; }

// CHECK-LABEL: @publish(
// CHECK: store i32 4, ptr @mine
// CHECK-NEXT: asm sideeffect "", "~{memory}"
// CHECK-NEXT: store volatile i32 1, ptr @ready
void publish(void) {
  mine = 4;
  atomic_store_explicit(&ready, 1, memory_order_release);
}

int main(void) {
  publish();
  atomic_thread_fence(memory_order_seq_cst);
  return atomic_load(&ready) + mine - 5;
}

#ifdef BAD
void update(int *word) {
  // BAD: atomics.c:[[@LINE+1]]:3: error: the Epiphany has only atomic loads and stores
  ready += 2;
  // BAD: atomics.c:[[@LINE+1]]:3: error: the Epiphany has only
  __sync_fetch_and_add(word, 1);
}

// BAD: atomics.c:[[@LINE+1]]:11: error: the Epiphany has only
long long wide(_Atomic long long *pair) { return *pair; }
#endif
