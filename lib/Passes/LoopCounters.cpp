//===- LoopCounters.cpp - Trade an index for pointers and a countdown -----===//
//
// An index needs a shift for its arrays and a compare for its bound. Pointers
// step in their accesses, and a count down to zero sets the flags itself:
//
//      mov r3,#0
//   1: sub r2,r3,r1               1: sub r1,r1,#1
//      bgte 2f                       blt 2f
//      lsl r2,r3,#2         =>       str r4,[r0],#1
//      str r4,[r0,r2]                b 1b
//      add r3,r3,#1
//      b 1b               ; 14                       ; 10
//
// But each pointer has a start, a step and a register of its own. So the pass
// adds up the bytes of both forms, and replaces an index entirely or not at
// all. It is for functions optimised for size; Speed/Streams.cpp serves the
// others.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyConstants.h"
#include "LoopPass.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"

#define DEBUG_TYPE "eze-loop-counters"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumReplaced, "indices replaced");

namespace {

/// A variable to be, and the old values that it gives at a constant distance.
struct Stream {
  SmallVector<std::pair<Instruction *, int64_t>, 2> Members;
  int64_t Step;
};

/// An exit, as "stay while the counter StayIf Last", from Start downwards.
struct Countdown {
  BranchInst *Branch;
  const SCEV *Start;
  CmpInst::Predicate StayIf;
  unsigned Last;
};

class Index {
public:
  Index(PHINode &Phi, Loop &L, LoopContext &Context)
      : Phi(Phi), L(L), Context(Context), SE(Context.SE) {}
  bool tryToReplace();

private:
  std::optional<int64_t> getStep(Instruction &I) const;
  void findDerived();
  void findCountdown();
  bool isNeeded(Instruction &I) const;
  void findStreams();
  void makeStarts();

  unsigned getBytes(ArrayRef<Instruction *> Computation) const;
  unsigned getStartBytes(Value &Start) const;
  unsigned getOldBytes() const;
  unsigned getNewBytes() const;

  void replace(const Stream &S);
  void replace(const Countdown &C);

  PHINode &Phi;
  Loop &L;
  LoopContext &Context;
  ScalarEvolution &SE;

  /// The index, and all that is linear in it.
  SetVector<Instruction *> Derived;
  std::optional<Countdown> Exit;
  SmallVector<Stream, 4> Streams;
  /// Each derived value in the first iteration, and the code that this took.
  DenseMap<Value *, Value *> Starts;
  SmallVector<Instruction *> StartCode;
};

} // namespace

//===----------------------------------------------------------------------===//
// What the index is for
//===----------------------------------------------------------------------===//

std::optional<int64_t> Index::getStep(Instruction &I) const {
  const SCEVAddRecExpr *Walk = Context.getInduction(I, L);
  const auto *Step =
      Walk ? dyn_cast<SCEVConstant>(Walk->getStepRecurrence(SE)) : nullptr;
  if (!Step || SE.getTypeSizeInBits(I.getType()) != 32)
    return std::nullopt;
  return Step->getAPInt().getSExtValue();
}

static bool isLinear(const Instruction &I) {
  if (const auto *Or = dyn_cast<PossiblyDisjointInst>(&I))
    return Or->isDisjoint();
  return isa<GetElementPtrInst>(I) ||
         is_contained({Instruction::Add, Instruction::Sub, Instruction::Shl,
                       Instruction::Mul},
                      I.getOpcode());
}

void Index::findDerived() {
  Derived.insert(&Phi);
  auto IsDerived = [&](Value *V) {
    return Derived.contains(dyn_cast<Instruction>(V));
  };
  LoopBlocksRPO Blocks(&L);
  Blocks.perform(&Context.LI);
  for (BasicBlock *Block : Blocks)
    for (Instruction &I : *Block)
      if (isLinear(I) && any_of(I.operands(), IsDerived) &&
          all_of(
              I.operands(),
              [&](Value *V) { return IsDerived(V) || L.isLoopInvariant(V); }) &&
          getStep(I))
        Derived.insert(&I);
}

/// A loop that may be skipped repeats max(n, 0) times, and one that may not,
/// max(n, 1) - 1. A test for "greater" takes the place of that max.
static Countdown countFrom(BranchInst *Branch, const SCEV *Repeats,
                           unsigned Last, ScalarEvolution &SE) {
  const SCEV *End = SE.getConstant(Repeats->getType(), Last);
  const SCEV *Start = SE.getAddExpr(Repeats, End);
  const auto *Max = dyn_cast<SCEVMinMaxExpr>(Start);
  if (!Max || !isa<SCEVSMaxExpr, SCEVUMaxExpr>(Max) ||
      Max->getNumOperands() != 2 || Max->getOperand(0) != End)
    return {Branch, Start, CmpInst::ICMP_NE, Last};
  return {Branch, Max->getOperand(1),
          isa<SCEVSMaxExpr>(Max) ? CmpInst::ICMP_SGT : CmpInst::ICMP_UGT, Last};
}

void Index::findCountdown() {
  for (BasicBlock *Block : L.blocks()) {
    auto *Branch = dyn_cast<BranchInst>(Block->getTerminator());
    if (!Branch || !L.isLoopExiting(Block) ||
        Context.LI.getLoopFor(Block) != &L ||
        !Context.DT.dominates(Block, L.getLoopLatch()))
      continue;
    auto *Test = dyn_cast<ICmpInst>(Branch->getCondition());
    const SCEV *Repeats = SE.getExitCount(&L, Block);
    if (!Test || !Test->hasOneUse() ||
        !Derived.contains(dyn_cast<Instruction>(Test->getOperand(0))) ||
        isa<SCEVCouldNotCompute>(Repeats) ||
        !Repeats->getType()->isIntegerTy(32))
      continue;
    Countdown ToZero = countFrom(Branch, Repeats, 0, SE),
              ToOne = countFrom(Branch, Repeats, 1, SE);
    const Countdown &Simpler =
        ToZero.Start->getExpressionSize() < ToOne.Start->getExpressionSize()
            ? ToZero
            : ToOne;
    if (Context.isCheapBefore(Simpler.Start, L)) {
      Exit = Simpler;
      return;
    }
  }
}

/// Whether anything would still read I once the index is gone.
bool Index::isNeeded(Instruction &I) const {
  return any_of(I.users(), [&](User *Reader) {
    return !Derived.contains(cast<Instruction>(Reader)) &&
           (!Exit || Reader != Exit->Branch->getCondition());
  });
}

void Index::findStreams() {
  for (Instruction *I : Derived) {
    auto Join = [&](Stream &S) {
      Instruction *First = S.Members.front().first;
      if (First->getType() != I->getType())
        return false;
      auto Gap = SE.computeConstantDifference(SE.getSCEV(I), SE.getSCEV(First));
      if (!Gap || !getAddStep(Gap->getSExtValue()))
        return false;
      S.Members.emplace_back(I, Gap->getSExtValue());
      return true;
    };
    if (isNeeded(*I) && none_of(Streams, Join))
      Streams.push_back({{{I, 0}}, getStep(*I).value_or(0)});
  }
  // The lowest leads, since only positive displacements are 2 bytes.
  for (Stream &S : Streams) {
    std::iter_swap(S.Members.begin(), min_element(S.Members, less_second()));
    int64_t Lowest = S.Members.front().second;
    for (int64_t &Offset : make_second_range(S.Members))
      Offset -= Lowest;
  }
}

void Index::makeStarts() {
  Instruction *Before = L.getLoopPreheader()->getTerminator();
  Starts[&Phi] = Phi.getIncomingValueForBlock(L.getLoopPreheader());
  for (Instruction *I : drop_begin(Derived)) {
    // The first iteration may never reach I, so its promises do not hold.
    Instruction *Copy =
        I->getOpcode() == Instruction::Or
            ? BinaryOperator::CreateAdd(I->getOperand(0), I->getOperand(1))
            : I->clone();
    Copy->dropPoisonGeneratingFlags();
    Copy->setDebugLoc(DebugLoc());
    for (Use &Operand : Copy->operands())
      Operand = Starts.lookup_or(Operand, Operand.get());
    Copy->insertBefore(Before->getIterator());
    if (Value *Known = simplifyInstruction(Copy, I->getDataLayout())) {
      Starts[I] = Known;
      Copy->eraseFromParent();
    } else {
      Starts[I] = StartCode.emplace_back(Copy);
    }
  }
}

//===----------------------------------------------------------------------===//
// What each form costs
//===----------------------------------------------------------------------===//

/// For an add, or for a compare with the negation.
static unsigned getAddBytes(int64_t Amount) {
  std::optional<ImmStep> Step = getAddStep(Amount);
  return Step ? Step->getBytes(true) : getConstantBytes(Amount) + 2;
}

static bool isOnlyAccessed(const Value &Address) {
  return !Address.use_empty() && all_of(Address.users(), [&](const User *U) {
    return getLoadStorePointerOperand(U) == &Address;
  });
}

unsigned Index::getBytes(ArrayRef<Instruction *> Computation) const {
  unsigned Bytes = 0;
  SmallDenseSet<std::pair<const Value *, uint64_t>> Scaled;
  for (const Instruction *I : Computation) {
    const auto *Address = dyn_cast<GetElementPtrInst>(I);
    if (!Address) {
      const auto *Amount = dyn_cast<ConstantInt>(I->getOperand(1));
      if (I->getOpcode() == Instruction::Mul)
        Bytes += 6;
      else
        Bytes +=
            Amount && !I->isShift() ? getAddBytes(Amount->getSExtValue()) : 2;
      continue;
    }
    // An access makes the last addition for nothing.
    unsigned Adds = 0;
    bool HasOffset = false;
    for (auto Part = gep_type_begin(I); Part != gep_type_end(I); ++Part) {
      if (const auto *Fixed = dyn_cast<Constant>(Part.getOperand())) {
        HasOffset |= !Fixed->isNullValue();
        continue;
      }
      uint64_t Scale = Part.getSequentialElementStride(I->getDataLayout());
      if (Scale != 1 && Scaled.insert({Part.getOperand(), Scale}).second)
        Bytes += isPowerOf2_64(Scale) ? 2 : 6;
      ++Adds;
    }
    Adds += HasOffset;
    Bytes += 2 * (Adds - (Adds && isOnlyAccessed(*I)));
  }
  return Bytes;
}

/// The load or copy that starts a variable, and the register that it takes.
unsigned Index::getStartBytes(Value &Start) const {
  bool Calls = any_of(L.blocks(), [](const BasicBlock *Block) {
    return any_of(*Block, isFunctionCall);
  });
  unsigned Register = Calls ? 2 : 1;
  if (const auto *Number = dyn_cast<ConstantInt>(&Start))
    return getConstantBytes(Number->getZExtValue()) + Register;
  // An address has to be loaded in either form.
  if (isa<Constant, AllocaInst>(Start) || is_contained(StartCode, &Start))
    return Register;
  bool Outlives =
      (L.getParentLoop() && L.getParentLoop()->isLoopInvariant(&Start)) ||
      any_of(Start.users(), [&](User *Reader) {
        auto *I = cast<Instruction>(Reader);
        return !Derived.contains(I) && !is_contained(StartCode, I) &&
               (!Exit || I != Exit->Branch->getCondition()) &&
               Context.DT.dominates(L.getHeader(), I->getParent());
      });
  return Outlives ? 2 + Register : 0;
}

unsigned Index::getOldBytes() const {
  unsigned Bytes = getStartBytes(*Starts.lookup(&Phi)) +
                   getBytes(Derived.getArrayRef().drop_front());
  if (!Exit)
    return Bytes;
  const auto *Bound = dyn_cast<ConstantInt>(
      cast<ICmpInst>(Exit->Branch->getCondition())->getOperand(1));
  if (!Bound)
    return Bytes + 2;
  if (getStep(Phi) > 0 && Bound->getValue().isPowerOf2())
    return Bytes + 2;
  bool FlagsTell = getStep(Phi) < 0 && Bound->getValue().abs().ule(1);
  return Bytes + (FlagsTell ? 0 : getAddBytes(-Bound->getSExtValue()));
}

unsigned Index::getNewBytes() const {
  unsigned Bytes = 0;
  SetVector<Instruction *> Used;
  auto Use = [&](Value *V) {
    if (is_contained(StartCode, V))
      Used.insert(cast<Instruction>(V));
  };
  for (const Stream &S : Streams) {
    Instruction &Leader = *S.Members.front().first;
    Value *Start = Starts.lookup(&Leader);
    Use(Start);
    bool StepsInAccess = S.Members.size() == 1 && isOnlyAccessed(Leader);
    Bytes += getStartBytes(*Start) + (StepsInAccess ? 2 : getAddBytes(S.Step));
    for (auto [Member, Offset] : drop_begin(S.Members))
      if (Offset && (!isOnlyAccessed(*Member) || Offset > 28))
        Bytes += isOnlyAccessed(*Member) ? 2 : getAddBytes(Offset);
  }
  for (size_t Next = 0; Next != Used.size(); ++Next)
    for_each(Used[Next]->operand_values(), Use);
  Bytes += getBytes(Used.getArrayRef());
  if (!Exit)
    return Bytes;
  if (const auto *Count = dyn_cast<SCEVConstant>(Exit->Start))
    return Bytes + 2 + getStartBytes(*Count->getValue());
  if (const auto *Count = dyn_cast<SCEVUnknown>(Exit->Start))
    return Bytes + 2 + getStartBytes(*Count->getValue());
  return Bytes + 2 + Exit->Start->getExpressionSize() +
         (SCEVExprContains(Exit->Start, IsaPred<SCEVMinMaxExpr>) ? 6 : 0);
}

//===----------------------------------------------------------------------===//
// The rewrite
//===----------------------------------------------------------------------===//

void Index::replace(const Stream &S) {
  IRBuilder<> Builder(L.getLoopLatch()->getTerminator());
  PHINode *Variable =
      addInduction(L, Builder, Starts.lookup(S.Members.front().first),
                   Builder.getInt32(S.Step))
          .first;
  for (auto [Member, Offset] : S.Members) {
    Builder.SetInsertPoint(*Member->getInsertionPointAfterDef());
    Member->replaceAllUsesWith(
        Offset ? createSum(Builder, Variable, Builder.getInt32(Offset))
               : Variable);
  }
}

void Index::replace(const Countdown &C) {
  IRBuilder<> Builder(C.Branch);
  PHINode *Counter = addInduction(L, Builder, Context.expandBefore(C.Start, L),
                                  Builder.getInt32(-1))
                         .first;
  bool StaysIfTrue = L.contains(C.Branch->getSuccessor(0));
  C.Branch->setCondition(Builder.CreateICmp(
      StaysIfTrue ? C.StayIf : CmpInst::getInversePredicate(C.StayIf), Counter,
      Builder.getInt32(C.Last)));
}

bool Index::tryToReplace() {
  if (!getStep(Phi))
    return false;
  findDerived();
  if (!Derived.contains(dyn_cast<Instruction>(
          Phi.getIncomingValueForBlock(L.getLoopLatch()))))
    return false;
  findCountdown();
  findStreams();
  makeStarts();
  // The estimate misses what registers are worth, so a trial may overrule it.
  unsigned Doubt = getBooleanLoopAttribute(&L, CountersLoop) ? 12 : 0;
  if (getNewBytes() >= getOldBytes() + Doubt ||
      (Doubt && Streams.size() == 1 && !Exit &&
       Streams[0].Members[0].first == &Phi)) {
    for (Instruction *Unused : reverse(StartCode))
      Unused->eraseFromParent();
    return false;
  }
  if (Exit)
    replace(*Exit);
  for (const Stream &S : Streams)
    replace(S);
  NumReplaced.note(Phi);
  return true;
}

/// `i != 16` takes a wide subtraction. If i never passes 16 it is `i < 16`,
/// which a 2-byte shift tests.
static bool boundByShift(Loop &L, ScalarEvolution &SE) {
  BasicBlock *Block = L.getExitingBlock();
  auto *Branch = Block ? dyn_cast<BranchInst>(Block->getTerminator()) : nullptr;
  auto *Test = Branch ? dyn_cast<ICmpInst>(Branch->getCondition()) : nullptr;
  auto *Bound = Test ? dyn_cast<ConstantInt>(Test->getOperand(1)) : nullptr;
  if (!Bound || !Test->isEquality() || Bound->getBitWidth() != 32 ||
      !Bound->getValue().isPowerOf2() || Bound->getValue().ule(4) ||
      SE.getUnsignedRangeMax(SE.getSCEV(Test->getOperand(0)))
          .ugt(Bound->getValue()))
    return false;
  IRBuilder<> Builder(Test);
  Test->setOperand(
      0, Builder.CreateLShr(Test->getOperand(0), Bound->getValue().logBase2()));
  Test->setOperand(1, Builder.getInt32(0));
  Test->setPredicate(Test->getInversePredicate());
  Test->dropPoisonGeneratingFlags();
  return true;
}

static bool replaceIndex(Loop &L, LoopContext &Context) {
  return any_of(L.getHeader()->phis(),
                [&](PHINode &Phi) {
                  return Index(Phi, L, Context).tryToReplace();
                }) ||
         boundByShift(L, Context.SE);
}

static const RegisterPass<Epiphany::LoopPass<replaceIndex, Goal::Size>>
    Registered(DEBUG_TYPE, "Epiphany loop counters");
