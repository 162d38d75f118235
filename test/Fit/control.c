// Every way to come back to a function that has been evicted meanwhile.
// DEFINE: %{run} = -feze-cache-size=0 %s -o %t && eze-run --max-cycles 9000000 %t
// RUN: eze-cc -O0 %{run}
// RUN: eze-cc -O2 %{run}
// RUN: eze-cc -Oz -T internal.ldf %{run}
// RUN: eze-cc -Oz -T legacy.ldf %{run}
// RUN: eze-cc -Oz -fleading-underscore %{run}
// RUN: eze-cc -Oz %{run}
// RUN: eze-size --placement %t | FileCheck %s
// CHECK-DAG: fixed {{.*}} variable_frame {{ *}}it needs a frame pointer
// CHECK-DAG: fixed {{.*}} placed {{ *}}it has a section of its own
// CHECK-DAG: cached {{.*}} is_even
// CHECK-DAG: cached {{.*}} leave

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#define APART __attribute__((noinline)) static

static volatile int one = 1;
static jmp_buf place;

APART int is_odd(int n);
APART int is_even(int n) { return n ? is_odd(n - 1) + 2 : 1; }
APART int is_odd(int n) { return n ? is_even(n - 1) * one : 0; }

APART int sum(int count, ...) {
  va_list rest;
  va_start(rest, count);
  int total = 0;
  while (count--)
    total += is_even(va_arg(rest, int));
  va_end(rest);
  return total;
}

APART void leave(int depth) {
  if (depth == 0)
    longjmp(place, is_even(4));
  leave(depth - 1);
  abort();
}

APART int compare(const void *a, const void *b) {
  return is_even(*(const int *)a * 2) - is_even(*(const int *)b * 2);
}

APART int variable_frame(int n) {
  volatile int cells[n];
  cells[n - 1] = is_even(6);
  return cells[n - 1];
}

__attribute__((section(".text.bank1"))) APART int placed(int n) {
  return is_even(n) + 1;
}

__attribute__((section("code_dram"))) APART long long widen(int n) {
  return (long long)is_even(n) << 40;
}

static int steps;
static void finish(void) { _Exit(steps == 3 ? 0 : 7); }
__attribute__((constructor)) static void begin(void) { steps = is_even(2); }

int main(void) {
  atexit(finish);
  if (is_even(40 * one) != 41 || sum(7, 0, 2, 4, 6, 8, 10, 12) != 49)
    _Exit(1);
  int (*volatile pointer)(int) = is_even;
  if (pointer != is_even || pointer == is_odd || pointer(2) != 3)
    _Exit(2);
  int jumped = setjmp(place);
  if (!jumped)
    leave(5);
  if (jumped != 5)
    _Exit(3);
  int values[] = {3, 1, 4, 2};
  qsort(values, 4, sizeof(int), compare);
  if (values[0] != 1 || values[3] != 4)
    _Exit(4);
  if (variable_frame(3 * one) != 7 || placed(2 * one) != 4)
    _Exit(5);
  steps -= widen(2 * one) != 3LL << 40;
  return 6;
}
