//===- Frequencies.h - How often blocks are likely to run -------*- C++ -*-===//

#ifndef EZE_LINK_FIT_FREQUENCIES_H
#define EZE_LINK_FIT_FREQUENCIES_H

#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/BranchProbabilityInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

namespace eze::ld {

/// LLVM's guess, from loops and the kinds of branch.
struct Frequencies {
  explicit Frequencies(llvm::Function &F)
      : Tree(F), Loops(Tree), Branches(F, Loops, nullptr, &Tree),
        Blocks(F, Branches, Loops) {}

  /// For each call of the function.
  double get(const llvm::BasicBlock &Block) const {
    return double(Blocks.getBlockFreq(&Block).getFrequency()) /
           double(Blocks.getEntryFreq().getFrequency());
  }

  llvm::DominatorTree Tree;
  llvm::LoopInfo Loops;
  llvm::BranchProbabilityInfo Branches;
  llvm::BlockFrequencyInfo Blocks;
};

} // namespace eze::ld

#endif
