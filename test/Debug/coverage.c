// RUN: eze-cc -g -O0 %s -o %t && eze-run --cols 2 --coverage %t.info %t
// RUN: FileCheck %s < %t.info
// RUN: genhtml %t.info -o %t.html | FileCheck %s --check-prefix=HTML
// HTML: functions{{.*}}(2 of 3 functions)
// RUN: eze-cc %s -o %t && not eze-run --coverage %t.info %t 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: compile it with -g

// CHECK: SF:{{.*}}coverage.c
// CHECK-DAG: FNDA:0,never
// CHECK-DAG: FNDA:10,twice
static int never(void) { return 1; }
static int twice(int x) { return 2 * x; }

int main(void) {
  int sum = 0;
  for (int i = 0; i < 5; i++)
    // CHECK: DA:[[#@LINE+1]],10{{$}}
    sum += twice(i);
  if (sum != 20)
    // CHECK: DA:[[#@LINE+1]],0{{$}}
    return never();
  // CHECK: DA:[[#@LINE+1]],2{{$}}
  return 0;
}
// CHECK: end_of_record
