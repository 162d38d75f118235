// A handler that the program attaches as it runs counts too, and a switch
// leaves the depth known.

// RUN: eze-cc -O0 %s -o %t && eze-size --stack %t | FileCheck %s
// RUN: eze-cc -O2 %s -o %t && eze-size --stack %t | FileCheck %s
// RUN: eze-cc -Oz %s -o %t && eze-size --stack %t | FileCheck %s

// CHECK: Worst-case stack: {{3[0-9][0-9][0-9]}} bytes
// CHECK-NEXT: main {{.*}} > deep ({{(19|20)[0-9][0-9]}}) + handler ({{(9|10)[0-9][0-9]}})

volatile int sink;
void (*volatile attached)(void);

__attribute__((noinline)) void deep(void) {
  volatile char bytes[2000];
  sink = bytes[sink];
}

__attribute__((interrupt)) void handler(void) {
  volatile char bytes[1000];
  sink = bytes[sink];
}

#define CASE(n)                                                                \
  case n:                                                                      \
    __asm__ volatile("trap #" #n);                                             \
    break

__attribute__((noinline)) void choose(int choice) {
  switch (choice) {
    CASE(10);
    CASE(11);
    CASE(12);
    CASE(13);
    CASE(14);
    CASE(15);
    CASE(16);
    CASE(17);
    CASE(18);
    CASE(19);
    CASE(20);
    CASE(21);
    CASE(22);
    CASE(23);
  case 24:
    deep();
  }
}

int main(void) {
  attached = handler;
  choose(sink);
  return 0;
}
