// C++17 runs: constructors, virtual functions, new, and header-only libc++.
// RUN: eze-cc %s -o %t && eze-run %t
// RUN: eze-cc -O0 -mlocal-memory=128K %s -o %t && eze-run %t
// RUN: not eze-cc -fsyntax-only -DBAD %s 2>&1 | FileCheck %s

#include <cstdint>
#include <limits>
#include <new>
#include <type_traits>
#include <vector>

static_assert(std::is_same_v<std::int32_t, long>);

struct Shape {
  virtual ~Shape() = default;
  virtual int area() const = 0;
};
struct Named {
  virtual char initial() const { return 'n'; }
};
struct Square : Named, Shape {
  explicit Square(int Side) : Side(Side) {}
  int area() const override { return Side * Side; }
  int Side;
};

/// Has to be passed at the address where it was made.
struct Pinned {
  Pinned() : Self(this) {}
  Pinned(const Pinned &) : Self(this) {}
  Pinned *Self;
};
[[gnu::noinline]] static bool stayed(Pinned P) { return P.Self == &P; }

[[gnu::noinline]] int apply(const Shape &S, int (Shape::*Method)() const) {
  return (S.*Method)();
}

volatile int Three = 3;
static Square Global(Three);

int main() {
  static Square Local(Three + 1);
  Shape *OnHeap = new Square(5);
  std::vector<const Shape *> Shapes = {&Global, &Local, OnHeap};
  int Total = 0;
  for (const Shape *Each : Shapes)
    Total += apply(*Each, &Shape::area);
  delete OnHeap;
#ifdef BAD
  // CHECK: freestanding.cpp:[[@LINE+1]]:3: error: cannot use 'throw'
  throw Total;
#endif
  return Total != 9 + 16 + 25 || !stayed(Pinned());
}
