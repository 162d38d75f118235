//===- Rewrites.h - Other ways to write a function --------------*- C++ -*-===//
//
// A rewrite keeps a function's meaning, and makes it smaller only sometimes.
// Variants.cpp finds out when.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_VARIANTS_REWRITES_H
#define EZE_PASSES_VARIANTS_REWRITES_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

namespace llvm {
class TargetMachine;

namespace Epiphany {

/// Which of the places where a rewrite could act are to be changed: all, or
/// one.
class Sites {
public:
  explicit Sites(std::optional<unsigned> Only = std::nullopt) : Only(Only) {}
  /// Asked once for each place, in order.
  bool take() {
    bool IsTaken = !Only || Count == *Only;
    ++Count;
    HasTaken |= IsTaken;
    return IsTaken;
  }

  unsigned Count = 0;
  bool HasTaken = false;

private:
  std::optional<unsigned> Only;
};

/// The instructions of \p F that \p IsSite accepts and \p Chosen takes.
template <class Kind = Instruction, class Test>
SmallVector<Kind *> takeSites(Function &F, Sites &Chosen, Test IsSite) {
  SmallVector<Kind *> Taken;
  for (Instruction &I : instructions(F))
    if (auto *Site = dyn_cast<Kind>(&I); Site && IsSite(*Site) && Chosen.take())
      Taken.push_back(Site);
  return Taken;
}

inline PHINode *addPhi(IRBuilder<> &Builder, Value *Start, BasicBlock *From) {
  PHINode *Phi = Builder.CreatePHI(Start->getType(), 2);
  Phi->addIncoming(Start, From);
  return Phi;
}

// Their files say what they do.
void branchForConditions(Function &F, Sites &Chosen);
void branchForSelects(Function &F, Sites &Chosen);
void compareForSwitches(Function &F, Sites &Chosen);
void findBitCounts(Function &F, Sites &Chosen);
void inlineHelpers(Function &F, Sites &Chosen);
void markLoopsForCounters(Function &F, Sites &Chosen);
void nestShifts(Function &F, Sites &Chosen);
void pointForIndices(Function &F, Sites &Chosen);
void reuseZeros(Function &F, Sites &Chosen);
void rollLadders(Function &F, Sites &Chosen);
void recomputeAtUses(Function &F, Sites &Chosen);

/// The library routine that \p I calls, as a number, if inlineHelpers can do
/// without it. Otherwise 0.
unsigned getInlinableHelper(const Instruction &I);
void inlineHelper(Instruction &I);

/// A function attribute: no other function of the module divides.
inline constexpr StringLiteral DividesAloneAttr = "eze-divides-alone";

/// Runs LLVM's own passes on one function at a time.
class PipelineRunner {
public:
  explicit PipelineRunner(TargetMachine &TM);
  ~PipelineRunner();
  /// \p Pipeline is as for `opt -passes`. Returns whether the code has changed.
  bool run(Function &F, StringRef Pipeline);

private:
  struct State;
  std::unique_ptr<State> Inside;
};

} // namespace Epiphany
} // namespace llvm

#endif
