//===- Sums.h - Additions whose order is free -------------------*- C++ -*-===//

#ifndef EZE_PASSES_SPEED_SUMS_H
#define EZE_PASSES_SPEED_SUMS_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::Epiphany {

/// A value, or the product of two.
struct Term {
  Value *Left, *Right;
  bool IsNegative;
};

/// A tree of additions in one block, flattened: those of floats that may be
/// reassociated, and those of integers, if they add up products.
struct Sum {
  static std::optional<Sum> match(Value *Root);
  /// The sum that Phi only passes on from one iteration to the next, less Phi.
  static std::optional<Sum> matchRunning(PHINode &Phi);

  /// Emits Start, which may be null, plus T.
  Value *emitAdd(IRBuilder<> &Builder, Value *Start, const Term &T) const;

  Instruction *Root;
  SmallVector<Term, 16> Terms;
  SmallVector<Instruction *, 16> Additions;
};

} // namespace llvm::Epiphany

#endif
