//===- Streams.cpp - One pointer for each array, and a count to zero ------===//
//
// Strength reduction likes one index for several arrays, but [n,m] has no
// displacement and cannot pair. So this pass gives accesses
// that advance together one pointer, at displacement 0 from one of them, where
// PostModify makes its step free. The exit test becomes a count down to zero,
// which needs no compare and suits a hardware loop.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"

#define DEBUG_TYPE "eze-streams"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumStreams, "pointers made for arrays");
EZE_COUNTER(NumCountdowns, "loops made to count down");

static constexpr unsigned MaxStreams = 16;
/// Half of what a byte access can reach, so that either end may lead.
static constexpr int64_t MaxElements = 1000;

namespace {
struct Stream {
  const SCEVAddRecExpr *Walk;
  /// With their offsets from Walk.
  SmallVector<std::pair<Instruction *, int64_t>> Accesses;
};
} // namespace

/// The accesses of L that are in none of its inner loops.
static SmallVector<Instruction *> findAccesses(const Loop &L,
                                               const LoopInfo &LI) {
  SmallVector<Instruction *> Accesses;
  for (BasicBlock *Block : L.blocks())
    if (LI.getLoopFor(Block) == &L)
      for (Instruction &I : make_filter_range(*Block, isPlainAccess))
        Accesses.push_back(&I);
  return Accesses;
}

static SmallVector<Stream> findStreams(const Loop &L, LoopContext &Context) {
  SmallVector<Instruction *> Accesses = findAccesses(L, Context.LI);
  SmallVector<Stream> Streams;
  for (Instruction &I : make_pointee_range(Accesses)) {
    const SCEVAddRecExpr *Walk =
        Context.getInduction(*getLoadStorePointerOperand(&I), L);
    if (!Walk)
      continue;
    int64_t Bytes = std::min(getAccessBytes(I), 4U);
    auto Join = [&](Stream &S) {
      auto Gap = Context.SE.computeConstantDifference(Walk, S.Walk);
      if (!Gap || Gap->srem(Bytes) || Gap->abs().ugt(MaxElements * Bytes))
        return false;
      S.Accesses.emplace_back(&I, Gap->getSExtValue());
      return true;
    };
    if (Bytes && none_of(Streams, Join))
      Streams.push_back({Walk, {{&I, 0}}});
  }
  return Streams;
}

static void rewriteStream(const Stream &S, const Loop &L,
                          LoopContext &Context) {
  // The displacement of a double word must be a multiple of 8. The last access
  // leads, since those after it could not be reached past a variable step.
  auto Leader = find_if(reverse(S.Accesses), [](const auto &Access) {
    return getLoadStoreAlignment(Access.first) >= 8;
  });
  int64_t Lead =
      (Leader == S.Accesses.rend() ? S.Accesses.back() : *Leader).second;

  ScalarEvolution &SE = Context.SE;
  const SCEV *Start =
      SE.getAddExpr(S.Walk->getStart(), SE.getConstant(APInt(32, Lead, true)));
  Value *First = Context.expandBefore(Start, L);
  Value *Step = Context.expandBefore(S.Walk->getStepRecurrence(SE), L);
  IRBuilder<> Builder(L.getLoopLatch()->getTerminator());
  PHINode *Pointer = addInduction(L, Builder, First, Step).first;
  for (auto [Access, Offset] : S.Accesses) {
    Builder.SetInsertPoint(Access);
    Access->setOperand(
        isa<StoreInst>(Access),
        Offset == Lead
            ? Pointer
            : Builder.CreatePtrAdd(Pointer, Builder.getInt32(Offset - Lead)));
  }
  NumStreams.note(*Pointer);
}

/// What follows the loop takes a counter's last value from a formula.
static void rewriteResults(const Loop &L, LoopContext &Context) {
  for (PHINode &Result : L.getExitBlock()->phis()) {
    const SCEVAddRecExpr *Walk =
        Context.getInduction(*Result.getIncomingValue(0), L);
    if (!Walk)
      continue;
    const SCEV *Last = Context.SE.getSCEVAtScope(Walk, L.getParentLoop());
    if (Context.SE.isLoopInvariant(Last, &L) && Context.isCheapBefore(Last, L))
      Result.setIncomingValue(0, Context.expandBefore(Last, L));
  }
}

static void countDown(const Loop &L, const SCEV *Repeats,
                      LoopContext &Context) {
  auto *Branch = cast<BranchInst>(L.getLoopLatch()->getTerminator());
  IRBuilder<> Builder(Branch);
  ScalarEvolution &SE = Context.SE;
  const SCEV *Count =
      SE.getAddExpr(SE.getNoopOrZeroExtend(Repeats, Builder.getInt32Ty()),
                    SE.getOne(Builder.getInt32Ty()));
  Value *Left = addInduction(L, Builder, Context.expandBefore(Count, L),
                             Builder.getInt32(-1))
                    .second;
  Branch->setCondition(Branch->getSuccessor(0) == L.getHeader()
                           ? Builder.CreateIsNotNull(Left)
                           : Builder.CreateIsNull(Left));
  NumCountdowns.note(*L.getHeader());
}

/// An outer loop has no registers to spare, unless it has pairs to gain.
static bool wantsStreams(Loop &L, LoopContext &Context) {
  if (any_of(L.blocks(),
             [](const BasicBlock *Block) { return any_of(*Block, needsCall); }))
    return false;
  if (L.isInnermost())
    return L.getNumBlocks() > 1 ? L.getExitBlock() && Context.isCounted(L)
                                : !BodyGraph::findObstacle(L);
  return any_of(findAccesses(L, Context.LI), [](const Instruction *Access) {
    return getAccessBytes(*Access) == 4 && getLoadStoreAlignment(Access) >= 8;
  });
}

static bool makeStreams(Loop &L, LoopContext &Context) {
  if (!wantsStreams(L, Context))
    return false;
  SmallVector<Stream> Streams = findStreams(L, Context);
  if (Streams.empty() || Streams.size() > MaxStreams ||
      !all_of(Streams, [&](const Stream &S) {
        return Context.isCheapBefore(S.Walk->getStart(), L) &&
               Context.isCheapBefore(S.Walk->getStepRecurrence(Context.SE), L);
      }))
    return false;

  const SCEV *Repeats =
      Context.isCounted(L) ? Context.SE.getBackedgeTakenCount(&L) : nullptr;
  if (Repeats)
    rewriteResults(L, Context);
  for (const Stream &S : Streams)
    rewriteStream(S, L, Context);
  if (Repeats)
    countDown(L, Repeats, Context);
  return true;
}

static const RegisterPass<Epiphany::LoopPass<makeStreams>>
    Registered(DEBUG_TYPE, "Epiphany array pointers");
