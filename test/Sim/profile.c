// RUN: eze-cc -g -O1 %s -o %t.elf
// RUN: eze-run --stats --profile --callgrind %t.out %t.elf 2> %t.txt
// RUN: %python %S/Inputs/sum-callgrind.py %t.out >> %t.txt
// RUN: FileCheck %s < %t.txt

// CHECK: cycles: [[#TOTAL:]]
// CHECK: cycles share executed dual {{.*}} function
// CHECK-NEXT: [[#HOT:]] {{9[0-9]\.[0-9]}}% {{.*}} hot{{$}}
// CHECK: [[#COLD:]] {{.*}} cold{{$}}
// CHECK: cycles share executed dual {{.*}} line

volatile unsigned sink;

__attribute__((noinline)) void hot(void) {
  // CHECK-NEXT: profile.c:{{16|17}}{{$}}
  for (int i = 0; i < 1000; i++)
    sink += i;
}

__attribute__((noinline)) void cold(void) { sink = 0; }

int main(void) {
  hot();
  hot();
  hot();
  cold();
  return sink;
}

// The callgrind file accounts for the same cycles, and has the calls.
// CHECK: total [[#TOTAL]]
// CHECK-DAG: self hot [[#HOT]]
// CHECK-DAG: calls main hot 3 [[#HOT]]
// CHECK-DAG: calls main cold 1 [[#COLD]]
