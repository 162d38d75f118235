// RUN: eze-cc -S %s -o - | FileCheck %s
void use(int);

// The shared prologue makes the copies.
// CHECK-LABEL: three_calls:
// CHECK:       bl __eze_prologue_2
// CHECK-NOT:   mov r{{[4-7]}},
// CHECK:       b __eze_return_2
void three_calls(int a, int b, int c) { use(a), use(b), use(c), use(a); }

// A callee leaves alone the argument that its callers pass again.
// CHECK-LABEL: put:
// CHECK-NOT:   {{(ldr|add|lsl|mov) r0,}}
// CHECK:       {{rts|b \.L}}
static __attribute__((noinline)) void put(int **cursor, int word) {
  *(*cursor)++ = word + 1;
}
void put_four(int **cursor, int a) {
  put(cursor, 1), put(cursor, a), put(cursor, 3), put(cursor, 4);
}
