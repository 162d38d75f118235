//===- SplitSums.cpp - Regroup sums to keep the FPU busy ------------------===//
//
// An fmadd waits 5 cycles for the one before it in the same sum. So a running
// sum becomes several, which are added after the loop, and a long sum within an
// iteration becomes several chains, each taking its terms in the order in which
// they become ready. Every extra chain costs an addition, so the number is
// chosen by timing the body. Floats are regrouped only under -ffast-math.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "Sums.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>

#define DEBUG_TYPE "eze-split-sums"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRunningSplit, "running sums split");
EZE_COUNTER(NumRegrouped, "loops with sums regrouped");

//===----------------------------------------------------------------------===//
// Running sums
//===----------------------------------------------------------------------===//

static void splitRunningSum(PHINode &Phi, const Sum &S, unsigned Chains,
                            const Loop &L) {
  BasicBlock *Body = L.getHeader(), *Exit = L.getExitBlock();
  IRBuilder<> InBody(S.Root), AfterLoop(Exit, Exit->getFirstInsertionPt());
  AfterLoop.SetCurrentDebugLocation(S.Root->getDebugLoc());
  SmallVector<PHINode *> Phis = {&Phi};
  while (Phis.size() != Chains) {
    Phis.push_back(PHINode::Create(Phi.getType(), 2, "", Phi.getIterator()));
    Phis.back()->addIncoming(Constant::getNullValue(Phi.getType()),
                             L.getLoopPreheader());
    Phis.back()->addIncoming(S.Root, Body);
  }
  SmallVector<Value *> Parts(Phis.begin(), Phis.end());
  for (auto [Number, T] : enumerate(S.Terms))
    Parts[Number % Chains] = S.emitAdd(InBody, Parts[Number % Chains], T);
  for (auto [Part, Own] : zip(Parts, Phis))
    Own->setIncomingValueForBlock(Body, Part);

  // In pairs, so that the additions overlap.
  for (unsigned Next = 0; Next + 1 != Parts.size(); Next += 2)
    Parts.push_back(
        S.emitAdd(AfterLoop, Parts[Next], {Parts[Next + 1], nullptr, false}));
  for (PHINode &Result : make_early_inc_range(Exit->phis()))
    if (Result.getIncomingValue(0) == S.Root) {
      Result.replaceAllUsesWith(Parts.back());
      Result.eraseFromParent();
    }
  RecursivelyDeleteTriviallyDeadInstructions(S.Root);
}

static bool splitRunningSums(const Loop &L, LoopContext &Context) {
  BodyGraph Graph(L, Context);
  unsigned Busy = std::max(Graph.count(Slot::Float), getFloatLatency());
  bool Changed = false;
  for (PHINode *Phi : to_vector(make_pointer_range(L.getHeader()->phis()))) {
    std::optional<Sum> S = Sum::matchRunning(*Phi);
    if (!S)
      continue;
    // Enough chains that none takes longer than the FPU is busy anyway.
    unsigned Count = S->Terms.size();
    unsigned Chains = std::min<unsigned>(
        divideCeil(Count, divideCeil(Busy, getFloatLatency())),
        getFloatLatency() + 1);
    if (Chains < 2)
      continue;
    splitRunningSum(*Phi, *S, Chains, L);
    NumRunningSplit.note(*L.getHeader(), "into " + Twine(Chains));
    Changed = true;
  }
  return Changed;
}

//===----------------------------------------------------------------------===//
// Sums within an iteration
//===----------------------------------------------------------------------===//

namespace {

/// When each value of a block could be ready, if the FPU were never busy.
class ReadyTimes {
public:
  explicit ReadyTimes(const BasicBlock &Body) : Body(Body) {}
  unsigned get(const Value *V);
  unsigned get(const Term &T) { return std::max(get(T.Left), get(T.Right)); }

private:
  const BasicBlock &Body;
  DenseMap<const Value *, unsigned> Known;
};

} // namespace

unsigned ReadyTimes::get(const Value *V) {
  const auto *I = dyn_cast_or_null<Instruction>(V);
  if (!I || I->getParent() != &Body || isa<PHINode>(I))
    return 0;
  if (auto Found = Known.find(I); Found != Known.end())
    return Found->second;
  unsigned Time = 0;
  for (const Value *Operand : I->operands())
    Time = std::max(Time, get(Operand));
  return Known[I] = Time + (usesFPU(*I) ? getFloatLatency() : 0);
}

static void regroup(const Sum &S, unsigned Count) {
  ReadyTimes Times(*S.Root->getParent());
  // A plain value that starts a chain costs no instruction.
  std::multimap<unsigned, Term> Queue;
  for (const Term &T : S.Terms)
    Queue.emplace(Times.get(T) + (T.Right ? getFloatLatency() : 0), T);

  // A chain is itself a term, with the sign of its first member.
  IRBuilder<> Builder(S.Root);
  std::multimap<unsigned, Term> Chains;
  auto Add = [&](Term Chain, Term T) {
    if (Chain.IsNegative && !T.IsNegative && !T.Right)
      std::swap(Chain, T);
    T.IsNegative ^= Chain.IsNegative;
    Chain.Left = S.emitAdd(Builder, Chain.Left, T);
    Chains.emplace(Times.get(Chain), Chain);
  };
  auto TakeEarliest = [&] { return Chains.extract(Chains.begin()).mapped(); };
  Count = std::min<unsigned>(Count, S.Terms.size() / 2);
  for (const Term &T : make_second_range(Queue))
    Add(Chains.size() < Count ? Term{nullptr, nullptr, T.IsNegative}
                              : TakeEarliest(),
        T);
  while (Chains.size() > 1) {
    Term First = TakeEarliest();
    Add(First, TakeEarliest());
  }
  S.Root->replaceAllUsesWith(S.emitAdd(Builder, nullptr, TakeEarliest()));
  RecursivelyDeleteTriviallyDeadInstructions(S.Root);
}

static SmallVector<WeakTrackingVH> findLongSums(BasicBlock &Body) {
  SmallPtrSet<Instruction *, 32> Covered;
  SmallVector<WeakTrackingVH> Roots;
  for (Instruction &I : reverse(Body)) {
    std::optional<Sum> S = Covered.contains(&I) ? std::nullopt : Sum::match(&I);
    if (!S)
      continue;
    Covered.insert_range(S->Additions);
    if (S->Terms.size() > 2)
      Roots.emplace_back(&I);
  }
  std::reverse(Roots.begin(), Roots.end());
  return Roots;
}

static bool regroupSums(const Loop &L, LoopContext &Context) {
  SmallVector<WeakTrackingVH> Roots = findLongSums(*L.getHeader());
  if (Roots.empty())
    return false;
  auto RegroupAll = [&](unsigned Chains) {
    for (Value *Root : Roots)
      if (std::optional<Sum> S = Sum::match(Root))
        regroup(*S, Chains);
  };
  auto Time = [&](unsigned Chains) {
    RegroupAll(Chains);
    // Pipelining may or may not overlap two iterations.
    BodyGraph Graph(L, Context);
    return std::pair(Graph.getCycles(1) + Graph.getCycles(2), Chains);
  };
  RegroupAll(std::min({Time(1), Time(2), Time(3), Time(4)}).second);
  NumRegrouped.note(*L.getHeader());
  return true;
}

static bool splitSums(Loop &L, LoopContext &Context) {
  if (BodyGraph::findObstacle(L))
    return false;
  bool Changed = splitRunningSums(L, Context);
  if (!regroupSums(L, Context) && !Changed)
    return false;
  // Selection would join the chains again.
  for (Instruction &I : *L.getHeader())
    if (isa<FPMathOperator>(I))
      I.setHasAllowReassoc(false);
  return true;
}

static const RegisterPass<Epiphany::LoopPass<splitSums>>
    Registered(DEBUG_TYPE, "Epiphany sum splitting");
