//===- OverlapChecks.cpp - Test at run time that arrays lie apart ---------===//
//
// Without restrict, a store may change what the next iteration loads, so no
// iterations can overlap. This pass compares the arrays' bounds in front of a
// nest, tells the later passes that they are apart, and keeps the plain nest
// for when they are not. LLVM's LoopVersioning does innermost loops only.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"

#define DEBUG_TYPE "eze-overlap-checks"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumChecked, "loops given a check that arrays lie apart");

/// A check takes about 8 cycles, and saves about as many in each iteration.
static constexpr unsigned MaxChecks = 6, MinIterations = 8;
static constexpr unsigned MaxInstructions = 200;

namespace {

/// Offsets from a base: the first byte, and the one after the last.
struct Bounds {
  const SCEV *Low = nullptr, *High = nullptr;
};

struct Array {
  Bounds Reach;
  SmallVector<Instruction *> Accesses;
  /// The scope of its accesses, and those that they are apart from.
  MDNode *Scope = nullptr;
  SmallVector<Metadata *> Others;
};

struct Plan {
  Loop *Nest;
  /// By base.
  MapVector<const SCEV *, Array> Arrays;
  SmallVector<std::pair<const SCEV *, const SCEV *>> Checks;
};

} // namespace

/// The least or the greatest value of Offset in Nest, or null.
static const SCEV *findExtreme(const SCEV *Offset, bool IsGreatest,
                               const Loop &Nest, ScalarEvolution &SE) {
  if (SE.isLoopInvariant(Offset, &Nest))
    return Offset;
  const auto *Walk = dyn_cast<SCEVAddRecExpr>(Offset);
  if (!Walk || !Walk->isAffine())
    return nullptr;
  const SCEV *Start = findExtreme(Walk->getStart(), IsGreatest, Nest, SE);
  const SCEV *Step = Walk->getStepRecurrence(SE);
  const SCEV *Count = SE.getBackedgeTakenCount(Walk->getLoop());
  if (!Start || !SE.isLoopInvariant(Step, &Nest) ||
      isa<SCEVCouldNotCompute>(Count) || !SE.isLoopInvariant(Count, &Nest))
    return nullptr;
  const SCEV *Zero = SE.getZero(Step->getType());
  Step = IsGreatest ? SE.getSMaxExpr(Step, Zero) : SE.getSMinExpr(Step, Zero);
  return SE.getAddExpr(Start, SE.getMulExpr(Step, SE.getTruncateOrZeroExtend(
                                                      Count, Step->getType())));
}

static bool findReach(Array &A, const Loop &Nest, LoopContext &Context) {
  ScalarEvolution &SE = Context.SE;
  auto Widen = [&](const SCEV *Old, const SCEV *New, bool IsGreatest) {
    if (!Old)
      return New;
    if (std::optional<APInt> Gap = SE.computeConstantDifference(New, Old))
      return Gap->isNegative() == IsGreatest ? Old : New;
    return IsGreatest ? SE.getSMaxExpr(Old, New) : SE.getSMinExpr(Old, New);
  };
  for (Instruction *Access : A.Accesses) {
    const SCEV *Offset = SE.removePointerBase(Context.getAddress(*Access));
    const SCEV *Low = findExtreme(Offset, false, Nest, SE);
    const SCEV *Last = findExtreme(Offset, true, Nest, SE);
    if (!Low || !Last)
      return false;
    const SCEV *Bytes =
        SE.getConstant(Last->getType(), getAccessBytes(*Access));
    A.Reach = {Widen(A.Reach.Low, Low, false),
               Widen(A.Reach.High, SE.getAddExpr(Last, Bytes), true)};
  }
  return Context.isCheapBefore(A.Reach.Low, Nest) &&
         Context.isCheapBefore(A.Reach.High, Nest);
}

/// An access must run in every iteration or in none. Otherwise its bounds might
/// be those of no real access, and wrap round.
static bool isRegular(const BasicBlock &Block, const Loop &Nest,
                      const LoopInfo &LI) {
  const auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
  const Loop *Own = LI.getLoopFor(&Block);
  return Branch && (Branch->isUnconditional() ||
                    (Own->isLoopExiting(&Block)
                         ? Own->getLoopLatch() == &Block
                         : Nest.isLoopInvariant(Branch->getCondition())));
}

static std::optional<Plan> makePlan(Loop &Nest, LoopContext &Context) {
  if (!Nest.isLoopSimplifyForm() || !Nest.getExitBlock())
    return std::nullopt;
  Plan Result{&Nest, {}, {}};
  unsigned Size = 0;
  for (BasicBlock *Block : Nest.blocks()) {
    Size += Block->size();
    if (Size > MaxInstructions || !isRegular(*Block, Nest, Context.LI))
      return std::nullopt;
    for (Instruction &I : *Block)
      if (isPlainAccess(I))
        Result.Arrays[Context.SE.getPointerBase(Context.getAddress(I))]
            .Accesses.push_back(&I);
      else if (isa<CallBase>(I) && needsCall(I) && !isa<MemIntrinsic>(I))
        return std::nullopt;
  }

  auto MayConflict = [&](const Array &A, const Array &B) {
    for (Instruction *First : A.Accesses)
      for (Instruction *Second : B.Accesses)
        if ((isa<StoreInst>(First) || isa<StoreInst>(Second)) &&
            !Context.areSeparateObjects(*First, *Second, Nest))
          return true;
    return false;
  };
  auto CanBound = [&](auto &Entry) {
    return Context.SE.isLoopInvariant(Entry.first, &Nest) &&
           Context.isCheapBefore(Entry.first, Nest) &&
           findReach(Entry.second, Nest, Context);
  };
  for (auto *A = Result.Arrays.begin(); A != Result.Arrays.end(); ++A)
    for (auto *B = Result.Arrays.begin(); B != A; ++B)
      if (MayConflict(A->second, B->second)) {
        if (Result.Checks.size() == MaxChecks || !CanBound(*A) || !CanBound(*B))
          return std::nullopt;
        Result.Checks.emplace_back(A->first, B->first);
      }
  return Result;
}

static Value *emitChecks(Plan &P, LoopContext &Context) {
  IRBuilder<> Builder(P.Nest->getLoopPreheader()->getTerminator());
  auto Expand = [&](const SCEV *Base, const SCEV *Offset) {
    return Builder.CreateFreeze(
        Context.expandBefore(Context.SE.getAddExpr(Base, Offset), *P.Nest));
  };
  SmallVector<Value *> Results;
  for (auto [A, B] : P.Checks) {
    auto EndsBefore = [&](const SCEV *First, const SCEV *Second) {
      Value *End = Expand(First, P.Arrays[First].Reach.High);
      return Builder.CreateICmpULE(End,
                                   Expand(Second, P.Arrays[Second].Reach.Low));
    };
    Value *Forward = EndsBefore(A, B);
    Results.push_back(Builder.CreateOr(Forward, EndsBefore(B, A)));
  }
  return Builder.CreateAnd(Results);
}

static void declareApart(Plan &P, LLVMContext &Context) {
  MDBuilder Nodes(Context);
  MDNode *Domain = Nodes.createAnonymousAliasScopeDomain("apart");
  for (Array &A : make_second_range(P.Arrays))
    A.Scope = Nodes.createAnonymousAliasScope(Domain);
  for (auto [A, B] : P.Checks)
    P.Arrays[A].Others.push_back(P.Arrays[B].Scope);
  for (Array &A : make_second_range(P.Arrays))
    for (Instruction *Access : A.Accesses)
      addScopes(*Access, A.Scope, A.Others);
}

static bool checkOverlap(Loop &L, LoopContext &Context) {
  if (isCold(L) || BodyGraph::findObstacle(L) || !Context.isCounted(L) ||
      isUnrollingForbidden(L) ||
      (none_of(*L.getHeader(), usesFPU) && !Context.IsAggressive))
    return false;
  std::optional<Plan> Best = makePlan(L, Context);
  if (!Best || Best->Checks.empty())
    return false;
  for (Loop *Outer = L.getParentLoop(); Outer; Outer = Outer->getParentLoop()) {
    std::optional<Plan> Wider = makePlan(*Outer, Context);
    if (!Wider || Wider->Checks.empty())
      break;
    Best = std::move(Wider);
  }
  unsigned MaxCount = Context.SE.getSmallConstantMaxTripCount(&L);
  if (Best->Nest == &L && MaxCount && MaxCount < MinIterations)
    return false;

  NumChecked.note(*L.getHeader());
  Loop &Fallback = Context.addFallback(*Best->Nest, emitChecks(*Best, Context));
  for (Loop *Each : Fallback.getLoopsInPreorder())
    Each->setLoopAlreadyUnrolled();
  declareApart(*Best, Context.F.getContext());
  // What stays in one place can now stay in a register.
  Context.Afterwards = "loop-mssa(licm),early-cse<memssa>,dse";
  return true;
}

static const RegisterPass<Epiphany::LoopPass<checkOverlap>>
    Registered(DEBUG_TYPE, "Epiphany run-time overlap checks");
