// A C++ function is found with or without its parameters.
//
// RUN: eze-cc %s -o %t
// RUN: eze-size --why 'ns::look_up(int)' %t | FileCheck %s --check-prefix=WHY
// RUN: eze-size --why ns::look_up %t | FileCheck %s --check-prefix=WHY
// RUN: eze-size --listing=ns::look_up %t | FileCheck %s --check-prefix=LISTING
// RUN: not eze-size --why ns::look %t
// WHY: needed by main
// LISTING: ns::look_up(int):

namespace ns {
volatile int table[10];
__attribute__((noinline)) int look_up(int i) { return table[i] + table[0]; }
} // namespace ns

int main(int argc, char **) { return ns::look_up(argc) + 1; }
