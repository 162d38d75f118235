//===- Call.h - The input of one call ---------------------------*- C++ -*-===//

#ifndef EZE_CHECK_CALL_H
#define EZE_CHECK_CALL_H

#include "Check/Harness.h"

namespace eze::check {

/// Memory whose type is known: one or more elements around a pointer.
struct View {
  std::string Name;
  uint32_t Address;
  Range Extent;
  /// Null if it is not known.
  const Type *Element;
  /// A variable, whose name stands for its one element.
  bool IsVariable = false;
};

/// A scalar in memory.
struct Cell {
  std::string Name;
  uint32_t Address;
  /// Null if it is not known.
  const Type *Contents;
  bool IsPadding = false;
  /// Set only for what has been read.
  uint32_t Size = 0;
};

/// What a call has beyond the state of the chip at the checkpoint.
struct Call {
  const Function *Callee = nullptr;
  /// The argument words.
  std::vector<uint8_t> Arguments;
  std::vector<View> Views;
  /// Bytes of memory that reduction has changed.
  std::map<uint32_t, uint8_t> Patches;
  /// What the dead registers, flags and stack are made from.
  uint64_t Seed = 0;
  bool IsGenerated = false;
  /// Only for a generated call.
  bool DisablesInterrupts = false;
  uint32_t TimerEvents = 0;

  uint64_t getArgument(uint32_t Offset, uint32_t Size) const;
  /// Sets a scalar of the type, extended as the ABI has it if it is a whole
  /// argument.
  void setArgument(const Parameter &Whole, const Scalar &Part, uint64_t Bits);
  const View *findView(uint32_t Address) const;
  Cell findCell(uint32_t Address, const Harness &Program) const;
};

/// Visits the scalars of an object in order, and of a union the first member's.
void forEachScalar(const Type &Whole,
                   llvm::function_ref<void(const Scalar &)> Visit);

} // namespace eze::check

#endif
