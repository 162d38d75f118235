//===- RegisterBlocking.cpp - Run several outer iterations side by side ---===//
//
//   for i, j:                     for i by 4, j by 4:
//     s = 0                         s00 = ... = s33 = 0
//     for k:                 =>     for k:
//       s += a[i][k] * b[k][j]        load 4 of a and 4 of b; update 16 sums
//     c[i][j] = s                   store 16 of c
//
// That quarters the loads, and gives the FPU independent work without changing
// any rounding. Where the iterations of an outer loop are independent and take
// the same path, each instruction in it that depends on the iteration is
// repeated once per lane, and the others are shared. A sum that is kept in
// memory, as in c[i][j] += ..., passes from lane to lane, so any order of the
// loops gets a block. LLVM's unroll-and-jam
// fuses only the loops directly below the unrolled one, so it cannot make a
// block of two dimensions.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

#define DEBUG_TYPE "eze-register-blocking"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumJammed, "outer loops unrolled and jammed");

/// Bounds on the innermost loop, with all its lanes.
static constexpr unsigned MaxLiveValues = 40, MaxOperations = 64;
/// A bound on the outer loop as it is written.
static constexpr unsigned MaxInstructions = 160;

using InstructionSet = SetVector<Instruction *>;

/// The load of what Store replaces, as in c[j] += x.
static LoadInst *getUpdated(StoreInst &Store) {
  for (Instruction &I :
       make_range(Store.getParent()->begin(), Store.getIterator()))
    if (auto *Load = dyn_cast<LoadInst>(&I);
        Load && Load->getPointerOperand() == Store.getPointerOperand() &&
        Load->getType() == Store.getValueOperand()->getType())
      return Load;
  return nullptr;
}

static bool updatesInPlace(StoreInst &Store, const InstructionSet &Varying) {
  return !Varying.contains(dyn_cast<Instruction>(Store.getPointerOperand())) &&
         getUpdated(Store);
}

/// The instructions of L that differ from one of its iterations to the next.
static InstructionSet findVarying(const Loop &L) {
  InstructionSet Varying;
  for (PHINode &Phi : L.getHeader()->phis())
    Varying.insert(&Phi);
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : make_filter_range(*Block, IsaPred<StoreInst>))
      if (LoadInst *Load = getUpdated(cast<StoreInst>(I)))
        Varying.insert_range(std::array<Instruction *, 2>{Load, &I});
  for (size_t Next = 0; Next != Varying.size(); ++Next)
    for (User *U : Varying[Next]->users())
      if (auto *I = cast<Instruction>(U); L.contains(I) && !I->isTerminator())
        Varying.insert(I);
  return Varying;
}

//===----------------------------------------------------------------------===//
// Legality
//===----------------------------------------------------------------------===//

static bool takesOnePath(const Loop &L, const InstructionSet &Varying,
                         LoopContext &Context) {
  return all_of(L.blocks(), [&](BasicBlock *Block) {
    auto *Branch = dyn_cast<BranchInst>(Block->getTerminator());
    if (!Branch)
      return false;
    if (Block == L.getLoopLatch() || Branch->isUnconditional() ||
        !Varying.contains(dyn_cast<Instruction>(Branch->getCondition())))
      return true;
    // A loop that compares a pointer with its end may still have a fixed count.
    const Loop *Inner = Context.LI.getLoopFor(Block);
    const SCEV *Count = Context.SE.getBackedgeTakenCount(Inner);
    return Inner != &L && Inner->getExitingBlock() == Block &&
           !isa<SCEVCouldNotCompute>(Count) &&
           Context.SE.isLoopInvariant(Count, &L);
  });
}

namespace {
/// How one loop moves an address.
struct Axis {
  const Loop *L;
  const SCEV *Stride;
  /// Of the steps. Null if it is not known.
  const SCEV *Count;
};
} // namespace

/// Those of Nest and of the loops in it, innermost first.
static std::optional<SmallVector<Axis>>
findAxes(const SCEV *Address, const Loop &Nest, ScalarEvolution &SE) {
  SmallVector<Axis> Axes;
  while (!SE.isLoopInvariant(Address, &Nest)) {
    const auto *Walk = dyn_cast<SCEVAddRecExpr>(Address);
    if (!Walk || !Walk->isAffine())
      return std::nullopt;
    const SCEV *Stride = Walk->getStepRecurrence(SE);
    if (!SE.isLoopInvariant(Stride, &Nest))
      return std::nullopt;
    if (const auto *Constant = dyn_cast<SCEVConstant>(Stride))
      Stride = SE.getConstant(Constant->getAPInt().abs());
    const SCEV *Count = SE.getBackedgeTakenCount(Walk->getLoop());
    bool IsFixed =
        !isa<SCEVCouldNotCompute>(Count) && SE.isLoopInvariant(Count, &Nest);
    Axes.push_back({Walk->getLoop(), Stride,
                    IsFixed
                        ? SE.getTruncateOrZeroExtend(Count, Stride->getType())
                        : nullptr});
    Address = Walk->getStart();
  }
  return Axes;
}

static bool stepsOver(const Axis &A, const SCEV *Span, bool MayGoDown,
                      ScalarEvolution &SE) {
  if (Span == A.Stride ||
      SE.isLoopEntryGuardedByCond(A.L, ICmpInst::ICMP_SLE, Span, A.Stride))
    return true;
  // Any number of whole elements will do, but for zero.
  const auto *Bytes = dyn_cast<SCEVMulExpr>(A.Stride);
  return MayGoDown && Bytes && Bytes->getNumOperands() == 2 &&
         Bytes->getOperand(0) == Span &&
         SE.isLoopEntryGuardedByCond(A.L, ICmpInst::ICMP_NE,
                                     Bytes->getOperand(1),
                                     SE.getZero(Span->getType()));
}

/// Whether each axis that Matters steps over all that the ones before it reach,
/// starting from Bytes. Then no two of its steps touch one byte.
static bool nestsInOrder(ArrayRef<Axis> Axes, uint64_t Bytes,
                         function_ref<bool(const Axis &)> Matters,
                         ScalarEvolution &SE) {
  const SCEV *Span = SE.getConstant(APInt(32, Bytes));
  bool IsNeeded = false;
  for (const Axis &Next : Axes) {
    IsNeeded |= Matters(Next);
    if (!Span || !(IsNeeded ? stepsOver(Next, Span, &Next == &Axes.back(), SE)
                            : SE.isKnownNonNegative(Next.Stride)))
      return false;
    Span = Next.Count
               ? SE.getAddExpr(Span, SE.getMulExpr(Next.Stride, Next.Count))
               : nullptr;
  }
  return IsNeeded;
}

static bool nestsInSomeOrder(SmallVector<Axis> Axes, uint64_t Bytes,
                             function_ref<bool(const Axis &)> Matters,
                             ScalarEvolution &SE) {
  auto IsDeeper = [](const Axis &A, const Axis &B) {
    return A.L->getLoopDepth() > B.L->getLoopDepth();
  };
  constexpr unsigned MaxAxes = 4;
  do {
    if (nestsInOrder(Axes, Bytes, Matters, SE))
      return true;
  } while (Axes.size() <= MaxAxes &&
           std::next_permutation(Axes.begin(), Axes.end(), IsDeeper));
  return false;
}

/// Whether no two iterations of L meet at A and B.
static bool staysApart(Instruction &A, Instruction &B, const Loop &L,
                       LoopContext &Context) {
  ScalarEvolution &SE = Context.SE;
  std::optional<APInt> Gap = SE.computeConstantDifference(
      Context.getAddress(B), Context.getAddress(A));
  auto Axes = findAxes(Context.getAddress(A), L, SE);
  return Gap && Axes &&
         nestsInSomeOrder(
             *Axes,
             Gap->abs().getZExtValue() +
                 std::max(getAccessBytes(A), getAccessBytes(B)),
             [&](const Axis &Each) { return Each.L == &L; }, SE);
}

/// Whether each iteration of L updates the same places, once each. Then a lane
/// can take its value from the lane before.
static bool accumulates(StoreInst &Store, const Loop &L, LoopContext &Context) {
  const Loop *Own = Context.LI.getLoopFor(Store.getParent());
  auto Axes = findAxes(Context.getAddress(Store), L, Context.SE);
  return Own->isInnermost() && getUpdated(Store) && Axes &&
         Axes->size() == Own->getLoopDepth() - L.getLoopDepth() &&
         none_of(*Axes, [&](const Axis &Each) { return Each.L == &L; }) &&
         nestsInSomeOrder(
             *Axes, getAccessBytes(Store), [](const Axis &) { return true; },
             Context.SE);
}

static bool hasIndependentIterations(const Loop &L,
                                     const InstructionSet &Varying,
                                     LoopContext &Context) {
  for (PHINode &Phi : L.getHeader()->phis()) {
    const SCEVAddRecExpr *Walk = Context.getInduction(Phi, L);
    if (!Walk || !Context.isCheapBefore(Walk->getStepRecurrence(Context.SE), L))
      return false;
  }
  SmallVector<Instruction *> Accesses;
  unsigned Size = 0;
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block) {
      if (++Size > MaxInstructions)
        return false;
      if (isPlainAccess(I))
        Accesses.push_back(&I);
      else if (I.mayHaveSideEffects() || I.mayReadFromMemory() ||
               isa<AllocaInst>(I))
        return false;
    }
  for (Instruction *Access : make_filter_range(Accesses, IsaPred<StoreInst>)) {
    auto &Store = cast<StoreInst>(*Access);
    bool IsSum = updatesInPlace(Store, Varying);
    if (IsSum && !accumulates(Store, L, Context))
      return false;
    for (Instruction *Other : Accesses)
      if (!Context.areSeparateObjects(Store, *Other, L) &&
          !(IsSum ? Other == &Store || Other == getUpdated(Store)
                  : staysApart(Store, *Other, L, Context)))
        return false;
  }
  return true;
}

static bool canJam(Loop &L, const InstructionSet &Varying,
                   LoopContext &Context) {
  return L.getSubLoops().size() == 1 && L.isLoopSimplifyForm() &&
         !isUnrollingForbidden(L) && Context.isCounted(L) &&
         takesOnePath(L, Varying, Context) &&
         hasIndependentIterations(L, Varying, Context);
}

//===----------------------------------------------------------------------===//
// The shape of the block
//===----------------------------------------------------------------------===//

namespace {
struct Dimension {
  Loop *L;
  InstructionSet Varying;
  unsigned Lanes;
};
} // namespace

/// Whether the innermost loop, so widened, still fits the registers.
static bool fits(const Loop &Inner, ArrayRef<Dimension> Block) {
  auto GetCopies = [&](Value *V) {
    unsigned Copies = 1;
    for (const Dimension &D : Block)
      if (D.Varying.contains(dyn_cast<Instruction>(V)))
        Copies *= D.Lanes;
    return Copies;
  };
  SmallPtrSet<Value *, 16> Held;
  unsigned Operations = 0;
  for (Instruction &I : *Inner.getHeader()) {
    if (!usesFPU(I))
      continue;
    Operations += GetCopies(&I);
    for (Value *Operand : I.operands())
      if (isa<PHINode>(Operand) ||
          (!isa<Function>(Operand) && Inner.isLoopInvariant(Operand)))
        Held.insert(Operand);
  }
  // Each stream of loads needs a register or two, and perhaps a pointer.
  unsigned Live = 0;
  for (Value *V : Held)
    Live += GetCopies(V);
  for (Instruction &I : *Inner.getHeader())
    if (auto *Load = dyn_cast<LoadInst>(&I))
      Live += std::min(GetCopies(Load->getPointerOperand()), 4U) * 2;
  return Live <= MaxLiveValues && Operations <= MaxOperations;
}

/// Lanes pay if they share a load, or fill the wait for a running sum.
static bool helps(const Loop &Inner, const InstructionSet &Varying,
                  bool IsFirst) {
  return any_of(*Inner.getHeader(), [&](Instruction &I) {
    if (auto *Load = dyn_cast<LoadInst>(&I))
      return !Varying.contains(
          dyn_cast<Instruction>(Load->getPointerOperand()));
    return IsFirst && isa<PHINode>(I) && I.getType()->isFloatTy();
  });
}

static bool tryToAdd(Loop &Outer, const Loop &Inner,
                     SmallVectorImpl<Dimension> &Block, LoopContext &Context) {
  InstructionSet Varying = findVarying(Outer);
  if (!helps(Inner, Varying, Block.empty()) || !canJam(Outer, Varying, Context))
    return false;
  Block.push_back({&Outer, std::move(Varying), 0});

  // A count that leaves no remainder is best; then the usual ones.
  unsigned Multiple = Context.SE.getSmallConstantTripMultiple(&Outer);
  unsigned MaxCount = Context.SE.getSmallConstantMaxTripCount(&Outer);
  auto Try = [&](unsigned Lanes) {
    Block.back().Lanes = Lanes;
    return (!MaxCount || MaxCount >= Lanes) && fits(Inner, Block);
  };
  for (unsigned Lanes : {4, 6, 5, 3})
    if (Multiple % Lanes == 0 && Try(Lanes))
      return true;
  if (Try(4) || Try(2))
    return true;
  Block.pop_back();
  return false;
}

//===----------------------------------------------------------------------===//
// The rewrite
//===----------------------------------------------------------------------===//

/// Leaves L a count that is a multiple of Lanes.
static bool splitOffRemainder(Loop &L, unsigned Lanes, LoopContext &Context) {
  if (Context.SE.getSmallConstantTripMultiple(&L) % Lanes == 0)
    return true;
  Loop *Remainder = nullptr;
  bool Split = UnrollRuntimeLoopRemainder(
      &L, Lanes, /*AllowExpensiveTripCount=*/true, /*UseEpilogRemainder=*/true,
      /*UnrollRemainder=*/false, /*ForgetAllSCEV=*/true, &Context.LI,
      &Context.SE, &Context.DT, &Context.AC, &Context.TTI,
      /*PreserveLCSSA=*/true, 0, /*RuntimeUnrollMultiExit=*/false, &Remainder);
  if (Remainder)
    markCold(*Remainder);
  return Split;
}

namespace {
/// By varying instruction, its value in each lane. Lane 0 is the original.
using LaneMap = DenseMap<Value *, SmallVector<Value *, 6>>;
} // namespace

static void addInductionLanes(PHINode &Phi, Value *Step, unsigned Lanes,
                              LaneMap &Map) {
  IRBuilder<> Builder(Phi.getParent(), Phi.getParent()->getFirstInsertionPt());
  SmallVectorImpl<Value *> &Values = Map[&Phi];
  Values.push_back(&Phi);
  while (Values.size() != Lanes)
    Values.push_back(Phi.getType()->isPointerTy()
                         ? Builder.CreatePtrAdd(Values.back(), Step)
                         : Builder.CreateAdd(Values.back(), Step));
}

static void addLanes(Instruction &I, unsigned Lanes, LaneMap &Map) {
  SmallVectorImpl<Value *> &Values = Map[&I];
  Values.push_back(&I);
  while (Values.size() != Lanes) {
    Instruction *Copy = I.clone();
    Copy->insertAfter(cast<Instruction>(Values.back()));
    Values.push_back(Copy);
  }
}

/// Puts each lane of Body after the one before, and passes the sums on in
/// registers.
static void chainLanes(ArrayRef<StoreInst *> Sums,
                       const InstructionSet &Varying, LaneMap &Map) {
  BasicBlock &Body = *Sums.front()->getParent();
  SmallVector<Instruction *> First;
  for (Instruction &I : Body)
    if (Varying.contains(&I) && !isa<PHINode>(I))
      First.push_back(&I);
  unsigned Lanes = Map[Sums.front()].size();
  for (unsigned Lane = 1; Lane != Lanes; ++Lane)
    for (Instruction *I : First)
      cast<Instruction>(Map[I][Lane])
          ->moveBefore(Body.getTerminator()->getIterator());
  for (StoreInst *Store : Sums) {
    ArrayRef<Value *> Loads = Map[getUpdated(*Store)], Stores = Map[Store];
    for (auto [Earlier, Load] : zip(Stores, Loads.drop_front())) {
      Load->replaceAllUsesWith(cast<StoreInst>(Earlier)->getValueOperand());
      cast<StoreInst>(Earlier)->eraseFromParent();
    }
  }
}

/// What independence has proved is no longer plain from the addresses.
static void declareLanesApart(const InstructionSet &Varying, unsigned Lanes,
                              LaneMap &Map) {
  MDBuilder Nodes(Varying.front()->getContext());
  MDNode *Domain = Nodes.createAnonymousAliasScopeDomain("lanes");
  SmallVector<Metadata *> Scopes;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane) {
    Metadata *Own = Nodes.createAnonymousAliasScope(Domain);
    for (Instruction *I : Varying)
      if (isPlainAccess(*I))
        addScopes(*cast<Instruction>(Map[I][Lane]), Own, Scopes);
    Scopes.push_back(Own);
  }
}

static void jam(Loop &L, unsigned Lanes, LoopContext &Context) {
  auto IsInduction = [&](const Instruction *I) {
    return isa<PHINode>(I) && I->getParent() == L.getHeader();
  };
  DenseMap<Instruction *, Value *> Steps;
  for (PHINode &Phi : L.getHeader()->phis())
    Steps[&Phi] = Context.expandBefore(
        Context.getInduction(Phi, L)->getStepRecurrence(Context.SE), L);

  InstructionSet Varying = findVarying(L);
  SmallVector<StoreInst *> Sums;
  for (Instruction *I : Varying)
    if (auto *Store = dyn_cast<StoreInst>(I);
        Store && updatesInPlace(*Store, Varying))
      Sums.push_back(Store);
  LaneMap Map;
  for (Instruction *I : Varying)
    IsInduction(I) ? addInductionLanes(cast<PHINode>(*I), Steps[I], Lanes, Map)
                   : addLanes(*I, Lanes, Map);
  auto MoveToLane = [&](Instruction &I, unsigned Lane) {
    for (Use &Operand : I.operands())
      if (auto Found = Map.find(Operand); Found != Map.end())
        Operand = Found->second[Lane];
  };
  for (Instruction *I : Varying)
    for (unsigned Lane = 1; Lane != Lanes && !IsInduction(I); ++Lane)
      MoveToLane(*cast<Instruction>(Map[I][Lane]), Lane);

  // The next round, and what follows the loop, carry on from the last lane.
  MoveToLane(*L.getLoopLatch()->getTerminator(), Lanes - 1);
  for (BasicBlock *Block : {L.getHeader(), L.getExitBlock()})
    for (PHINode &Phi : Block->phis())
      MoveToLane(Phi, Lanes - 1);
  if (Sums.empty())
    declareLanesApart(Varying, Lanes, Map);
  else
    chainLanes(Sums, Varying, Map);
  Context.SE.forgetAllLoops();
}

static bool blockRegisters(Loop &Inner, LoopContext &Context) {
  if (Inner.isOutermost() || isCold(Inner) || BodyGraph::findObstacle(Inner) ||
      none_of(*Inner.getHeader(), usesFPU))
    return false;
  SmallVector<Dimension, 2> Block;
  Loop *Parent = Inner.getParentLoop();
  tryToAdd(*Parent, Inner, Block, Context);
  if (Parent->getParentLoop() && Parent->getSubLoops().size() == 1)
    tryToAdd(*Parent->getParentLoop(), Inner, Block, Context);

  // One dimension alone has the registers for more.
  if (Block.size() == 1 && Block[0].Lanes == 4 &&
      Context.SE.getSmallConstantTripMultiple(Block[0].L) % 8 == 0) {
    Block[0].Lanes = 8;
    if (!fits(Inner, Block))
      Block[0].Lanes = 4;
  }

  // The outer one first, so that its remainder is a copy of the plain nest.
  for (const Dimension &D : reverse(Block)) {
    if (!splitOffRemainder(*D.L, D.Lanes, Context))
      continue;
    Context.Remarks.emit(
        OptimizationRemark(DEBUG_TYPE, "Jammed", D.L->getStartLoc(),
                           D.L->getHeader())
        << ore::NV("Lanes", D.Lanes) << " iterations run side by side");
    NumJammed.note(*D.L->getHeader(), "by " + Twine(D.Lanes));
    jam(*D.L, D.Lanes, Context);
  }
  return !Block.empty();
}

static const RegisterPass<Epiphany::LoopPass<blockRegisters>>
    Registered(DEBUG_TYPE, "Epiphany register blocking");
