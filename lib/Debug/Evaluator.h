//===- Evaluator.h - The debugger's view of data ----------------*- C++ -*-===//
//
// Without DWARF, a variable is taken for an integer, or an array of them, by
// its size.
//
//   Evaluator.cpp    finding, reading and writing objects
//   Expressions.cpp  C's operators
//   Formats.cpp      objects as text
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_EVALUATOR_H
#define EZE_DEBUG_EVALUATOR_H

#include "Debug/Symbolizer.h"
#include "Sim/Core/Core.h"

namespace eze::debug {

/// One line of a backtrace.
struct StackFrame {
  /// How many calls have been made from it, and then how many functions are
  /// inlined into it at this point.
  size_t Depth = 0, Level = 0;
  uint32_t PC = 0;
  /// As they are, or as they were when it made its call.
  std::array<uint32_t, 64> Registers{};
};

/// Evaluates for one frame of one core. Whatever cannot be done throws Error.
class Evaluator {
public:
  Evaluator(Chip &Sim, const Core &Home, const StackFrame &Frame,
            Symbolizer &Names);

  /// C, without casts, calls or assignment, and with $registers. A number may
  /// be used as the address of a word.
  Object evaluate(std::string_view Expression) const;
  /// The value of a number, a $register or a pointer, or else the address of a
  /// function or a variable.
  uint32_t address(std::string_view Expression) const;
  bool holds(std::string_view Expression) const;
  void assign(const Object &Target, const Object &Source) const;

  /// Those in scope, the innermost first. A hidden one is left out.
  std::vector<Local> locals() const;
  Object variable(const std::string &Name) const;
  Object global(const std::string &Name) const;
  Object machineRegister(std::string_view Name) const;
  Object pointee(const Object &Pointer) const;
  /// As this core would use it.
  uint32_t addressOf(const Object &Target) const;
  /// Of a scalar, extended as its type says. Nothing if it is optimised out.
  std::optional<uint64_t> bitsOf(const Object &Target) const;
  int64_t integerOf(const Object &Target) const;
  double realOf(const Object &Target) const;

  /// In C's notation, or by one of GDB's format letters.
  std::string show(const Object &Target, char Format = 0) const;

private:
  uint8_t *find(uint32_t Address, uint32_t Size) const;
  std::string showScalar(const Object &Target, char Format) const;
  std::string showArray(const Object &Target, char Format) const;
  std::optional<std::string> showString(uint32_t Address, uint32_t Size,
                                        char Format) const;

  Chip &Sim;
  const Core &Home;
  StackFrame Frame;
  Symbolizer &Names;
};

} // namespace eze::debug

#endif
