// The warnings that must be asked for.
// RUN: eze-cc -Wall -Wextra -Werror -fsyntax-only %s
// RUN: eze-cc -Wsoft-double -Whost-layout -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: not eze-cc -Wsoft-double -Werror -fsyntax-only %s 2>/dev/null
// RUN: eze-cc -Wsoft-double -w -fsyntax-only %s 2>&1 | count 0
// RUN: eze-cc -Wsoft-double -Werror -fsingle-precision-constant -DNO_CALL -fsyntax-only %s

double sin(double);

// CHECK: warnings.c:[[@LINE+1]]:38: warning: this computes in double
float half(float x) { return x * 0.5 + 1; }
float fine(float x) { return x * (float)(1.0 / 3.0) + sizeof(x * 0.5); }
#ifndef NO_CALL
// CHECK: warnings.c:[[@LINE+1]]:30: warning: this computes in double
float wave(float x) { return sin(x); }
#endif

// CHECK: warnings.c:[[@LINE+1]]:8: warning: size of 'struct point' is 16 on the Epiphany but 12 on an ARM host
struct point {
  int x, y, z;
};
struct list {
  int count;
  // CHECK: warnings.c:[[@LINE+1]]:7: warning: offset of 'items' is 8 on the Epiphany but 4
  int items[3];
};
struct same {
  int a;
  double b;
};
int size = sizeof(struct point) + sizeof(struct list) + sizeof(struct same);
