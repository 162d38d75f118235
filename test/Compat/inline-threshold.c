// The inliner must obey the limit that a plan gives.
// RUN: eze-cc -c %s -o %t.main.o && eze-cc -c -DCALLEE %s -o %t.callee.o
// RUN: eze-cc %t.main.o %t.callee.o -o %t && llvm-nm %t | not grep -w callee
// RUN: eze-cc %t.main.o %t.callee.o -feze-plan=limit:-100 -o %t
// RUN: llvm-nm %t | grep -w callee

int callee(int x);

#ifdef CALLEE
volatile int port;
int callee(int x) { return port + x; }
#else
int main(int x) { return callee(x) + callee(x + 1) + callee(x + 2); }
#endif
