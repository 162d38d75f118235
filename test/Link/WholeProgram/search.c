// A search never does worse than the default, and prints how to repeat it.
// RUN: eze-cc -c %s -o %t.o
// RUN: eze-cc %t.o -feze-search=20 -o %t.best 2> %t.log && eze-run %t.best
// RUN: FileCheck %s < %t.log
// CHECK: search: [[#FIRST:]] bytes to begin with
// CHECK: down from [[#FIRST]], after {{[0-9]+}} links; repeat it with -feze-plan=
// RUN: grep -o -e "-feze-plan=.*" %t.log > %t.plan
// RUN: eze-cc %t.o @%t.plan -o %t.again && cmp %t.best %t.again

// The number of processors has no say.
// RUN: taskset -c 0 eze-cc %t.o -feze-search=20 -o %t.alone 2> %t.alone.log
// RUN: cmp %t.best %t.alone && cmp %t.log %t.alone.log

// From a bad plan, it finds the way back.
// RUN: eze-cc %t.o -feze-plan=noinline:twice -feze-search=20 -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BETTER
// BETTER: bytes after {{[0-9]+}} links, by {{.*}}noinline:twice

// RUN: not eze-cc %t.o -feze-plan=faster -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BAD
// BAD: the plan has an unknown choice, 'faster'

volatile int input = 21;
__attribute__((weak)) int twice(int x) { return 2 * x; }
int main(void) { return twice(input) != 42; }
