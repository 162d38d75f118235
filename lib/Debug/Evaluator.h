//===- Evaluator.h - The debugger's view of data ----------------*- C++ -*-===//
//
// An expression is a variable with any number of [index], .member and ->member
// after it, and perhaps a * before. After a *, a number or a $register stands
// for the word at that address. Without DWARF, a variable is taken for an
// integer, or an array of them, by its size.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_EVALUATOR_H
#define EZE_DEBUG_EVALUATOR_H

#include "Debug/Symbolizer.h"
#include "Sim/Chip.h"

namespace eze::debug {

/// Something in a core's memory or in the DRAM.
struct Object {
  /// Global.
  uint32_t Address;
  std::shared_ptr<const Type> Contents;
  /// Both 0 unless it is a bit-field.
  uint32_t BitOffset = 0, BitSize = 0;

  uint32_t size() const {
    return BitSize ? (BitOffset + BitSize + 7) / 8 : Contents->Size;
  }
};

/// Evaluates for one core. Whatever cannot be done throws Error.
class Evaluator {
public:
  Evaluator(Chip &Sim, CoreId Id, Symbolizer &Names);

  Object locate(std::string_view Expression) const;
  /// A number, a $register, the value of a pointer, or else the address of a
  /// function or an expression, as always after an &.
  uint32_t address(std::string_view Text) const;
  /// In C's notation.
  std::string show(const Object &Target) const;

private:
  Object variable(const std::string &Name) const;
  Object pointee(const Object &Pointer) const;
  Object select(const Object &Whole, const std::string &Step) const;
  std::string showScalar(const Object &Target) const;
  std::string showArray(const Object &Target) const;
  std::optional<std::string> showString(const Object &Target) const;

  Chip &Sim;
  CoreId Id;
  Symbolizer &Names;
  const Executable &Program;
};

} // namespace eze::debug

#endif
