//===- WordLoads.cpp - Load bytes and halfwords as words ------------------===//
//
// A narrow load holds the core for 3 cycles, and a signed one needs two shifts
// more. Taking the same value out of a word costs 1 or 2. The word may reach
// past the array, but not past aligned memory that the loop reads anyway.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "Runs.h"

#define DEBUG_TYPE "eze-word-loads"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumWidened, "narrow loads taken from words");

static void loadAsWords(const Run &R, const Loop &L, LoopContext &Context) {
  auto InOrder = to_vector_of<std::pair<int64_t, Instruction *>>(R.Accesses);
  sort(InOrder, [](const auto &A, const auto &B) {
    return A.second->comesBefore(B.second);
  });
  DenseMap<int64_t, Instruction *> Words;
  for (auto [Offset, Narrow] : InOrder) {
    int64_t Within = Offset & 3;
    if (Within + getAccessBytes(*Narrow) > 4)
      continue;
    IRBuilder<> Builder(Narrow);
    Instruction *&Word = Words[Offset - Within];
    if (Word && mayMoveAcross(*Narrow, *Word, *Narrow, L, Context)) {
      Word->setAAMetadata(Word->getAAMetadata().merge(Narrow->getAAMetadata()));
    } else {
      Word = Builder.CreateAlignedLoad(
          Builder.getInt32Ty(),
          Builder.CreatePtrAdd(getLoadStorePointerOperand(Narrow),
                               Builder.getInt32(-Within)),
          Align(4));
      Word->setAAMetadata(Narrow->getAAMetadata());
    }
    NumWidened.note(*Narrow);
    Narrow->replaceAllUsesWith(Builder.CreateTrunc(
        Builder.CreateLShr(Word, 8 * Within), Narrow->getType()));
  }
}

static bool loadWords(Loop &L, LoopContext &Context) {
  if (isCold(L))
    return false;
  SmallVector<Run> Runs = findRuns(L, Align(4), 1, isNarrowLoad, Context);
  SmallVector<const SCEV *> ToTest;
  unsigned Unproved = 0;
  for (const Run &R : Runs)
    if (R.ToTest) {
      ToTest.push_back(R.ToTest);
      Unproved += R.Accesses.size();
    }
  // A copy of the loop must buy about a tenth of its time.
  if (Unproved >= 4 && !BodyGraph::findObstacle(L) &&
      Unproved * 15 >= BodyGraph(L, Context).getCycles())
    addAlignmentTest(L, ToTest, Align(4), Context);
  else
    erase_if(Runs, [](const Run &R) { return R.ToTest; });
  for (const Run &R : Runs)
    loadAsWords(R, L, Context);
  return !Runs.empty();
}

static const RegisterPass<Epiphany::LoopPass<loadWords>>
    Registered(DEBUG_TYPE, "Epiphany word loads");
