// Each rewrite acts where it should, and nowhere else. variants-run.c checks the results.
// RUN: eze-cc -Oz -S -emit-llvm %s -o %t.ll
// DEFINE: %{with} = %llc -stop-after=eze-variants %t.ll -o - -eze-variant

// RUN: %{with}=bit-counts | FileCheck %s --check-prefix=COUNT
// COUNT-LABEL: @log2_of(
// COUNT:       phi i32 [ 16,
// COUNT-LABEL: @nearly_log2_of(
// COUNT-NOT:   phi
// COUNT:       ret
#define HALVE(n)                                                               \
  if (x >> n)                                                                  \
  x >>= n, log += n
int log2_of(unsigned x) {
  int log = 0;
  HALVE(16);
  HALVE(8);
  HALVE(4);
  HALVE(2);
  HALVE(1);
  return log;
}
int nearly_log2_of(unsigned x) {
  int log = 0;
  HALVE(16);
  HALVE(8);
  HALVE(4);
  HALVE(1);
  return log;
}

// RUN: %{with}=ladders | FileCheck %s --check-prefix=LADDER
// LADDER-LABEL: @smear(
// LADDER:       phi i32 [ 16,
// LADDER-LABEL: @mixed_ladder(
// LADDER-NOT:   phi
// LADDER:       ret
unsigned smear(unsigned x) {
  x |= x >> 1, x |= x >> 2, x |= x >> 4, x |= x >> 8;
  return x | x >> 16;
}
unsigned mixed_ladder(unsigned x) {
  x |= x >> 1, x |= x << 2, x |= x >> 4, x |= x >> 8;
  return x | x >> 16;
}

// RUN: %{with}=inline-helpers | FileCheck %s --check-prefix=HELPER
// HELPER-LABEL: @is_large(
// HELPER-NOT:   fcmp
// HELPER-LABEL: @digit_sum(
// HELPER-NOT:   {{udiv|urem}}
// HELPER:       ret
int is_large(float x) { return x > 4; }
unsigned digit_sum(unsigned x) { return x / 10 ^ x % 10; }

// RUN: %{with}=compares | FileCheck %s --check-prefix=SWITCH
// SWITCH-LABEL: @dispatch(
// SWITCH-NOT:   switch
// SWITCH:       ret
void dispatch(int key, volatile int *port) {
  switch (key) {
  case 43:
    port[0] = 0;
    break;
  case 45:
    port[1] = 7;
    port[2] = 8;
    break;
  case 90:
    port[3];
  }
}

// RUN: %{with}=branches | FileCheck %s --check-prefix=BRANCH
// BRANCH-LABEL: @wrap(
// BRANCH-NOT:   select
// BRANCH-LABEL: @either(
// BRANCH:       select
unsigned wrap(unsigned x, unsigned size) { return x >= size ? x - size : x; }
int either(int which, int a, int b) { return which ? a : b; }

// RUN: %{with}=conditions | FileCheck %s --check-prefix=BOTH
// BOTH-LABEL: @both(
// BOTH-COUNT-2: br i1
int both(int a, int b) { return a > 5 && b < 9; }

// RUN: %{with}=pointers | FileCheck %s --check-prefix=POINTER
// POINTER-LABEL: @keep_odd(
// POINTER:       phi ptr
// POINTER-LABEL: @count_odd(
// POINTER-NOT:   phi ptr
// POINTER:       ret
void keep_odd(int *to, volatile int *port) {
  for (int k = 0, x; (x = *port);)
    if (x & 1)
      to[k++] = x;
}
int count_odd(int *to, volatile int *port) {
  int k = 0;
  for (int x; (x = *port);)
    if (x & 1)
      to[k++] = x;
  return k;
}

// RUN: %{with}=nest-shifts | FileCheck %s --check-prefix=NEST
// NEST-LABEL: @mesh_address(
// NEST:       shl i32 %0, 6
unsigned mesh_address(unsigned row, unsigned col) {
  return row << 26 | col << 20;
}

// RUN: %{with}=zeros | FileCheck %s --check-prefix=ZERO
// ZERO-LABEL:   @clear_if_idle(
// ZERO-COUNT-2: store volatile i32 %0,
// ZERO:         store volatile i32 0,
void clear_if_idle(int busy, volatile int *port) {
  if (!busy)
    port[0] = 0, port[3] = 0;
  port[5] = 0;
}

// Measuring keeps only what pays.
// RUN: %python %S/Inputs/shrinks.py variants %s %t.o
// RUN: eze-cc -Oz -c %s -o %t.o -mllvm -eze-trace=variants 2>&1 | FileCheck %s --check-prefix=CHOSEN
// CHOSEN: log2_of: variants chosen: {{.*}}bit-counts saves
// RUN: eze-cc -O2 -c %s -o %t.o -mllvm -eze-trace=variants 2>&1 | count 0
