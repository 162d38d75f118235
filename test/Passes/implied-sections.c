// These attributes put a function in a section of its own, so it may neither
// fall into its neighbour nor borrow that one's return.
// RUN: eze-cc -Oz -S %s -o - | FileCheck %s --implicit-check-not=falls \
// RUN:   --implicit-check-not=relay
// RUN: eze-cc -Oz %s -o %t && eze-run %t

volatile int seen;

// CHECK-DAG: .section .text.unlikely
__attribute__((noinline, cold)) void rare(int x) { seen = x; }

// CHECK-DAG: .section .text.kept
__attribute__((noinline, retain, used)) void kept(int x) { seen += x; }
__attribute__((noinline)) void call_kept(int x) { kept(x + seen); }

int main(void) {
  rare(2);
  call_kept(3);
  return seen - 7;
}
