//===- AlignPairs.cpp - Find the double words in a loop's arrays ----------===//
//
// Two neighbouring words take one ldrd or strd if the lower is at a multiple of
// 8. This pass finds such neighbours in loops, brings them together and records
// the alignment, for PairFusion to act on.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "Runs.h"

#define DEBUG_TYPE "eze-align-pairs"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumPairs, "pairs of words found aligned");
EZE_COUNTER(NumTested, "loops given a test of alignment");

namespace {
struct WordPair {
  Instruction *Lower, *Upper;
};
} // namespace

static bool isWord(const Instruction &I) {
  return isPlainAccess(I) && getAccessBytes(I) == 4 &&
         getLoadStoreAlignment(&I) >= 4;
}

static SmallVector<WordPair> findPairs(const Run &R) {
  SmallVector<WordPair> Pairs;
  SmallPtrSet<Instruction *, 16> Taken;
  for (auto [Offset, Lower] : R.Accesses) {
    if (Offset % 8)
      continue;
    for (auto [_, Upper] : make_range(R.Accesses.equal_range(Offset + 4)))
      if (Upper->getOpcode() == Lower->getOpcode() &&
          Taken.insert(Upper).second) {
        Pairs.push_back({Lower, Upper});
        break;
      }
  }
  return Pairs;
}

/// Moves the later load up, or the earlier store down.
static bool tryToJoin(WordPair Pair, const Loop &L, LoopContext &Context) {
  auto [First, Last] = Pair;
  if (Last->comesBefore(First))
    std::swap(First, Last);
  bool IsLoad = isa<LoadInst>(First);
  Instruction *Moved = IsLoad ? Last : First, *Fixed = IsLoad ? First : Last;
  if (!mayMoveAcross(*Moved, *First, *Last, L, Context))
    return false;

  IRBuilder<> Builder(Fixed);
  Moved->setOperand(
      IsLoad ? 0 : 1,
      Builder.CreatePtrAdd(getLoadStorePointerOperand(Fixed),
                           Builder.getInt32(Moved == Pair.Upper ? 4 : -4)));
  Moved == Pair.Upper ? Moved->moveAfter(Fixed)
                      : Moved->moveBefore(Fixed->getIterator());
  setLoadStoreAlignment(Pair.Lower, Align(8));
  NumPairs.note(*Pair.Lower);
  return true;
}

static bool joinAll(ArrayRef<WordPair> Pairs, const Loop &L,
                    LoopContext &Context) {
  return count_if(Pairs,
                  [&](WordPair Pair) { return tryToJoin(Pair, L, Context); });
}

/// A copy of the loop pays only where loads and stores are what it waits for.
static bool isWorthTesting(const Loop &L, unsigned Pairs,
                           LoopContext &Context) {
  if (!Pairs || isCold(L) || BodyGraph::findObstacle(L))
    return false;
  BodyGraph Graph(L, Context);
  unsigned Float = Graph.count(Slot::Float), Other = Graph.count(Slot::Integer);
  // Fetch competes with each access for the bank, and brings two instructions.
  auto GetCycles = [&](unsigned Accesses) {
    return std::max(Float, ((Float + Accesses) / 2) + Accesses) + LoopOverhead;
  };
  return (Float || Context.IsAggressive) &&
         GetCycles(Other - Pairs) * 8 < GetCycles(Other) * 7;
}

static bool alignPairs(Loop &L, LoopContext &Context) {
  SmallVector<WordPair> Proved, Likely;
  SmallVector<const SCEV *> ToTest;
  for (const Run &R : findRuns(L, Align(8), 2, isWord, Context)) {
    SmallVector<WordPair> Pairs = findPairs(R);
    (R.ToTest ? Likely : Proved).append(Pairs);
    if (R.ToTest && !Pairs.empty())
      ToTest.push_back(R.ToTest);
  }
  bool Changed = joinAll(Proved, L, Context);
  if (!isWorthTesting(L, Likely.size(), Context))
    return Changed;
  NumTested.note(*L.getHeader());
  addAlignmentTest(L, ToTest, Align(8), Context);
  joinAll(Likely, L, Context);
  return true;
}

static const RegisterPass<Epiphany::LoopPass<alignPairs>>
    Registered(DEBUG_TYPE, "Epiphany double words in loops");
