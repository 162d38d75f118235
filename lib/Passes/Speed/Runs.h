//===- Runs.h - Neighbouring accesses, and their alignment ------*- C++ -*-===//
//
// Neighbours can share one wider access if that is aligned. The alignment is
//
//   - proved, also from what every caller of a static function passes;
//   - raised, on a variable that this module defines; or
//   - tested in front of the loop, with a copy of the loop for when it fails.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_SPEED_RUNS_H
#define EZE_PASSES_SPEED_RUNS_H

#include "Passes/LoopPass.h"
#include <map>

namespace llvm::Epiphany {

/// Accesses of one block, at constant distances from each other.
struct Run {
  /// By their offset from an address that is aligned, or will be if the test
  /// succeeds.
  std::multimap<int64_t, Instruction *> Accesses;
  /// That address in the first iteration. Null if it is proved.
  const SCEV *ToTest = nullptr;
};

/// The runs of at Least so many Wanted accesses in L, outside its inner loops,
/// for which the Alignment can be had.
SmallVector<Run> findRuns(const Loop &L, Align Alignment, unsigned Least,
                          function_ref<bool(const Instruction &)> Wanted,
                          LoopContext &Context);

/// Makes L run only if all Addresses are aligned, and a copy otherwise.
void addAlignmentTest(Loop &L, ArrayRef<const SCEV *> Addresses,
                      Align Alignment, LoopContext &Context);

/// Whether Moved may change places with all that lies between First and Last.
bool mayMoveAcross(Instruction &Moved, Instruction &First, Instruction &Last,
                   const Loop &L, LoopContext &Context);

} // namespace llvm::Epiphany

#endif
