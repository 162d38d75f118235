// RUN: eze-cc -g -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST %s -o %t
// RUN: not eze-run %t 2>&1 | FileCheck %s

#include <array>

static std::array<int, 4> Values;
volatile unsigned Index = 4;

// CHECK: core 0,0 (0x808): trap
// CHECK: in main {{.*}}hardening.cpp:[[#@LINE+1]])
int main() { return Values[Index]; }
