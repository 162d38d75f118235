// Shared prologues and epilogues are frame code, and no calls.
// RUN: eze-size --json %s | FileCheck %s
// CHECK:      "frames": {
// CHECK-NEXT:   "bytes": 12,
// CHECK:      "calls": {
// CHECK-NEXT:   "bytes": 8,

int step(int);
int chain(int a, int b, int c, int d) { return step(step(a) + b) ^ c ^ d; }
