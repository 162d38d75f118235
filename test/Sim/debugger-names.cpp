// C++ names are found with their scopes, with or without -g.
//
// RUN: sed -n 's|^// (eze) ||p' %s > %t.script
// RUN: eze-cc -g -O0 %s -o %t.elf
// RUN: %status eze-run --debug=%t.script %t.elf | FileCheck %s
// RUN: eze-cc -O0 %s -o %t.elf
// RUN: %status eze-run --debug=%t.script %t.elf | FileCheck %s

namespace left {
int count = 1;
int scale(int x, int y) { return x * y + count; }
} // namespace left

namespace right {
int count = 2;
int scale(int x) { return x + count; }
} // namespace right

int main() { return left::scale(2, 3) + right::scale(4); }

// (eze) print left::count
// CHECK: left::count = 1
// (eze) print right::count
// CHECK: right::count = 2
// (eze) break right::scale
// CHECK: Breakpoint 1 at {{.*}} in right::scale(int){{[^,]*$}}
// (eze) break left::scale(int, int)
// CHECK: Breakpoint 2 at {{.*}} in left::scale(int, int)
// (eze) print *
// CHECK: expected a name or a number at the end
