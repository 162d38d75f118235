// Flags reach the compiler, and a source measures as its object does.

// RUN: eze-size -Oz -D COUNT=3 -msmall16 %s | tail -n +2 > %t.source
// RUN: eze-cc -Oz -DCOUNT=3 -msmall16 -c %s -o %t.o
// RUN: eze-size %t.o | tail -n +2 | diff -b - %t.source
// RUN: FileCheck %s < %t.source
// RUN: not eze-size %s 2>&1 | FileCheck %s --check-prefix=ERROR

// CHECK: one 6 2 50%
// CHECK: counts 12
int one(void) { return 1; }
int counts[COUNT];
// ERROR: sources.c:[[@LINE-1]]:12: error: use of undeclared identifier 'COUNT'
