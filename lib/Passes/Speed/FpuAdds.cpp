//===- FpuAdds.cpp - Give integer additions to an idle FPU ----------------===//
//
//   a + (b << 2)   =>   imadd a,b,four
//   a - b          =>   imadd a,b,minus_one
//
// In a loop with no floats, that issues beside the other instructions. It takes
// 5 cycles and overwrites a, so each change is kept only if the body then times
// better.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "EpiphanySubtarget.h"
#include "llvm/IR/PatternMatch.h"

#define DEBUG_TYPE "eze-fpu-adds"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

EZE_COUNTER(NumMoved, "additions given to the FPU");

static constexpr unsigned MaxSize = 250;

namespace {
/// Sum = Base + Term * Factor.
struct Addition {
  Instruction *Sum;
  Value *Base, *Term;
  APInt Factor;
  /// The one that the factor replaces, or null.
  Instruction *Shift = nullptr;
};
} // namespace

static std::optional<Addition> matchAddition(Instruction &I, const Loop &L) {
  bool Subtracts = I.getOpcode() == Instruction::Sub;
  if ((!Subtracts && I.getOpcode() != Instruction::Add) || usesFPU(I) ||
      !I.getType()->isIntegerTy() || I.getType()->getIntegerBitWidth() > 32)
    return std::nullopt;
  std::optional<Addition> Best;
  for (unsigned Side : seq(Subtracts ? 1 : 2)) {
    auto *Base = dyn_cast<Instruction>(I.getOperand(Side));
    Addition Next{&I, Base, I.getOperand(1 - Side),
                  APInt(I.getType()->getIntegerBitWidth(), Subtracts ? -1 : 1,
                        /*isSigned=*/Subtracts)};
    if (!Base || !L.contains(Base) || !Base->hasOneUse() ||
        isa<Constant>(Next.Term))
      continue;
    auto *Shift = dyn_cast<Instruction>(Next.Term);
    Value *Shifted = nullptr;
    if (const APInt *Amount = nullptr;
        Shift && L.contains(Shift) &&
        match(Shift, m_OneUse(m_Shl(m_Value(Shifted), m_APInt(Amount)))))
      return Addition{&I, Base, Shifted, Next.Factor.shl(*Amount), Shift};
    Best = Best.value_or(Next);
  }
  return Best;
}

/// Its carries are not in the graph, so the timing would mislead.
static bool isLong(const Instruction &I) {
  return I.getType()->isIntegerTy(64);
}

static bool moveAdditions(Loop &L, LoopContext &Context) {
  if (isCold(L) || BodyGraph::findObstacle(L) || needs(L, FpuNeed::Floats) ||
      needs(L, FpuNeed::Truncation))
    return false;
  BodyGraph Graph(L, Context);
  if (Graph.size() > MaxSize || any_of(*L.getHeader(), isLong))
    return false;
  SmallVector<Addition> Found;
  for (Instruction &I : *L.getHeader())
    if (std::optional<Addition> A = matchAddition(I, L);
        A && !Context.getInduction(I, L))
      Found.push_back(*A);
  stable_sort(Found, [](const Addition &A, const Addition &B) {
    return A.Shift && !B.Shift;
  });

  // The second copy shows what a recurrence costs.
  auto Time = [](const BodyGraph &G) {
    return G.getCycles(1) + G.getCycles(2);
  };
  unsigned Before = Time(Graph), After = Before;
  erase_if(Found, [&](const Addition &A) {
    BodyGraph Next = Graph;
    Next.assumeOnFpu(*A.Sum, A.Shift);
    unsigned Cycles = Time(Next);
    if (Cycles >= After)
      return true;
    Graph = std::move(Next);
    After = Cycles;
    return false;
  });
  // Changing the mode and back must be paid for within a few rounds.
  bool IsModeFree =
      Context.Target->callsInIntMode() || needs(L, FpuNeed::Integers);
  if (Before - After < (IsModeFree ? 3 : 15))
    return false;

  // Last, since entries of the list name each other.
  SmallVector<std::pair<Value *, Value *>> Replacements;
  for (const Addition &A : Found) {
    IRBuilder<> Builder(A.Sum);
    NumMoved.note(*A.Sum);
    Value *Product =
        Builder.CreateMul(A.Term, hideConstant(Builder.getInt(A.Factor), L));
    Replacements.emplace_back(A.Sum, Builder.CreateAdd(A.Base, Product));
  }
  for (auto [Old, New] : Replacements)
    Old->replaceAllUsesWith(New);
  return true;
}

static const RegisterPass<Epiphany::LoopPass<moveAdditions>>
    Registered(DEBUG_TYPE, "Epiphany additions on the FPU");
