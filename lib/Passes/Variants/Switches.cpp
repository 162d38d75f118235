//===- Switches.cpp - Compare in place of a switch ------------------------===//
//
// LLVM chooses among tables, bit tests and trees by their speed. A chain of
// subtractions is often smaller, since each can start from the last one's
// result, with an immediate that fits 2 bytes:
//
//   sub r1,r0,#43 ; beq plus
//   sub r1,r1,#2  ; beq minus
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
/// Consecutive values with one target.
struct Cluster {
  uint32_t Low, High;
  BasicBlock *Target;
};
} // namespace

/// With more, a table is smaller, or a search too slow.
static constexpr unsigned MaxClusters = 12;

static SmallVector<Cluster> findClusters(SwitchInst &Switch) {
  SmallVector<Cluster> Cases, Clusters;
  for (auto Case : Switch.cases()) {
    auto Number = uint32_t(Case.getCaseValue()->getZExtValue());
    Cases.push_back({Number, Number, Case.getCaseSuccessor()});
  }
  sort(Cases, [](const Cluster &A, const Cluster &B) { return A.Low < B.Low; });
  for (const Cluster &Next : Cases)
    if (!Clusters.empty() && Clusters.back().High + 1 == Next.Low &&
        Clusters.back().Target == Next.Target)
      Clusters.back().High = Next.High;
    else
      Clusters.push_back(Next);
  return Clusters;
}

static void convert(SwitchInst &Switch) {
  BasicBlock *Head = Switch.getParent(), *Default = Switch.getDefaultDest();
  SmallVector<Cluster> Clusters = findClusters(Switch);
  if (Switch.defaultDestUnreachable())
    Default = Clusters.pop_back_val().Target;
  IRBuilder<> Builder(&Switch);
  auto Link = [&](BasicBlock *Target) {
    for (PHINode &Phi : Target->phis())
      Phi.addIncoming(Phi.getIncomingValueForBlock(Head),
                      Builder.GetInsertBlock());
    return Target;
  };
  auto AddBlock = [&] {
    return BasicBlock::Create(Head->getContext(), "", Head->getParent(),
                              Builder.GetInsertBlock()->getNextNode());
  };

  // Rest is the value less Taken.
  Value *Whole =
            Builder.CreateZExt(Switch.getCondition(), Builder.getInt32Ty()),
        *Rest = Whole;
  uint32_t Taken = 0;
  BasicBlock *First = AddBlock();
  Builder.SetInsertPoint(First);
  for (const Cluster &Case : Clusters) {
    constexpr uint32_t NarrowStep = 4;
    Rest = Case.Low - Taken <= NarrowStep
               ? Builder.CreateSub(Rest, Builder.getInt32(Case.Low - Taken))
               : Builder.CreateSub(Whole, Builder.getInt32(Case.Low));
    Taken = Case.Low;
    Value *Matches = Case.Low == Case.High
                         ? Builder.CreateIsNull(Rest)
                         : Builder.CreateICmpULE(
                               Rest, Builder.getInt32(Case.High - Case.Low));
    BasicBlock *Next = AddBlock();
    Builder.CreateCondBr(Matches, Link(Case.Target), Next);
    Builder.SetInsertPoint(Next);
  }
  Builder.CreateBr(Link(Default));

  for (BasicBlock *Target : successors(&Switch))
    Target->removePredecessor(Head, /*KeepOneInputPHIs=*/true);
  Builder.SetInsertPoint(&Switch);
  Builder.CreateBr(First);
  Switch.eraseFromParent();
}

void Epiphany::compareForSwitches(Function &F, Sites &Chosen) {
  auto IsSite = [](SwitchInst &Switch) {
    return Switch.getNumCases() > 1 &&
           Switch.getCondition()->getType()->getIntegerBitWidth() <= 32 &&
           findClusters(Switch).size() <= MaxClusters;
  };
  for (SwitchInst *Switch : takeSites<SwitchInst>(F, Chosen, IsSite))
    convert(*Switch);
}
