// What freestanding C++ needs of the library.
// RUN: eze-cc %s -o %t && eze-run %t | FileCheck %s
// RUN: eze-cc -O0 %s -o %t && eze-run %t | FileCheck %s

#include <malloc.h>
#include <new>
#include <stdint.h>
#include <stdio.h>

struct Base {
  virtual ~Base() = default;
  virtual void speak() = 0;
};

struct Named : Base {
  const char *Name;
  explicit Named(const char *Name = "element") : Name(Name) {
    printf("+%s ", Name);
  }
  ~Named() override { printf("-%s ", Name); }
  void speak() override { printf("%s ", Name); }
};

struct alignas(64) Aligned {
  char Byte;
};

Named Global("global");

static Base &local() {
  static Named Local("local");
  return Local;
}

int main() {
  local().speak();
  local().speak();
  Base *volatile Made = new Named("heap");
  delete Made;
  delete[] new Named[2];
  // CHECK: +global +local local local +heap -heap +element +element -element -element
  // CHECK-SAME: -local -global

  Aligned *volatile Wide = new Aligned;
  char *volatile TooBig = new (std::nothrow) char[40000];
  return reinterpret_cast<uintptr_t>(Wide) % 64 || TooBig;
}
