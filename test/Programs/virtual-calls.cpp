// Virtual functions through multiple and virtual inheritance.

#include "check.h"

namespace {

int Destroyed;

struct Shape {
  virtual ~Shape() { ++Destroyed; }
  virtual int area() const = 0;
};

struct Tagged {
  virtual int tag() const { return Tag; }
  int Tag = 7;
};

struct Left : virtual Tagged {};
struct Right : virtual Tagged {};

struct Square final : Left, Right, Shape {
  explicit Square(int Side) : Side(Side) {}
  int area() const override { return Side * Side; }
  int tag() const override { return Tag + Side; }
  int Side;
};

} // namespace

int main() {
  auto *Made = new Square(OPAQUE(5));
  const Shape *AsShape = OPAQUE(static_cast<Shape *>(Made));
  Right *AsRight = OPAQUE(static_cast<Right *>(Made));
  CHECK(AsShape->area() == 25 && AsRight->tag() == 12);
  AsRight->Tag = 1;
  int (Tagged::*Method)() const = &Tagged::tag;
  CHECK((OPAQUE(static_cast<Left *>(Made))->*Method)() == 6);
  delete AsShape;
  CHECK(Destroyed == 1);
}
