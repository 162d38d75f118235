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
// repeated once per lane, and the others are shared. LLVM's unroll-and-jam
// fuses only the loops directly below the unrolled one, so it cannot make a
// block of two dimensions.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "llvm/Analysis/ValueTracking.h"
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

/// The instructions of L that differ from one of its iterations to the next.
static InstructionSet findVarying(const Loop &L) {
  InstructionSet Varying;
  for (PHINode &Phi : L.getHeader()->phis())
    Varying.insert(&Phi);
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

/// Whether all that A and B touch in one iteration of L fits within the stride
/// by which they advance, so that no two iterations meet.
static bool staysWithinStride(Instruction &A, Instruction &B, const Loop &L,
                              LoopContext &Context) {
  ScalarEvolution &SE = Context.SE;
  const SCEV *Address = Context.getAddress(A);
  std::optional<APInt> Gap =
      SE.computeConstantDifference(Context.getAddress(B), Address);
  if (!Gap)
    return false;
  const SCEV *Span = SE.getConstant(
      Gap->abs() + std::max(getAccessBytes(A), getAccessBytes(B)));
  while (const auto *Walk = dyn_cast<SCEVAddRecExpr>(Address)) {
    const Loop *Walked = Walk->getLoop();
    const SCEV *Stride = Walk->getStepRecurrence(SE);
    if (const auto *Constant = dyn_cast<SCEVConstant>(Stride))
      Stride = SE.getConstant(Constant->getAPInt().abs());
    else if (Walked != &L || !Walk->isAffine())
      return false;
    if (Walked == &L)
      return Span == Stride ||
             SE.isLoopEntryGuardedByCond(&L, ICmpInst::ICMP_SLE, Span, Stride);

    const SCEV *Count = SE.getBackedgeTakenCount(Walked);
    if (!L.contains(Walked) || isa<SCEVCouldNotCompute>(Count) ||
        !SE.isLoopInvariant(Count, &L))
      return false;
    Count = SE.getTruncateOrZeroExtend(Count, Stride->getType());
    Span = SE.getAddExpr(Span, SE.getMulExpr(Stride, Count));
    Address = Walk->getStart();
  }
  return false;
}

static bool hasIndependentIterations(const Loop &L, LoopContext &Context) {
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
  for (Instruction *Store : make_filter_range(Accesses, IsaPred<StoreInst>))
    for (Instruction *Other : Accesses)
      if (!Context.areSeparateObjects(*Store, *Other, L) &&
          !staysWithinStride(*Store, *Other, L, Context))
        return false;
  return true;
}

static bool canJam(Loop &L, const InstructionSet &Varying,
                   LoopContext &Context) {
  return L.getSubLoops().size() == 1 && L.isLoopSimplifyForm() &&
         !isUnrollingForbidden(L) && Context.isCounted(L) &&
         takesOnePath(L, Varying, Context) &&
         hasIndependentIterations(L, Context);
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
    if (isa<LoadInst>(I))
      Live += std::min(GetCopies(&I), 4U) * 2;
  return Live <= MaxLiveValues && Operations <= MaxOperations;
}

/// Lanes pay if they share a load, or fill the wait for a running sum.
static bool helps(const Loop &Inner, const InstructionSet &Varying,
                  bool IsFirst) {
  return any_of(*Inner.getHeader(), [&](Instruction &I) {
    if (isa<LoadInst>(I))
      return !Varying.contains(&I);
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

static void jam(Loop &L, unsigned Lanes, LoopContext &Context) {
  auto IsInduction = [&](const Instruction *I) {
    return isa<PHINode>(I) && I->getParent() == L.getHeader();
  };
  DenseMap<Instruction *, Value *> Steps;
  for (PHINode &Phi : L.getHeader()->phis())
    Steps[&Phi] = Context.expandBefore(
        Context.getInduction(Phi, L)->getStepRecurrence(Context.SE), L);

  InstructionSet Varying = findVarying(L);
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
