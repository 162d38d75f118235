//===- BitCounts.cpp - Find counts of leading and trailing zeros ----------===//
//
// People count zeros by a search in halves, written out in five steps and in
// many ways. So no pattern is matched. The code is run on known bits, once for
// each of the 33 counts, and a value that rises or falls by one with the count
// is replaced.
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

static constexpr unsigned WordBits = 32, MaxSteps = 100;

namespace {

/// Runs code with some bits of one value known, as far as they decide its way.
class Evaluation {
public:
  Evaluation(Instruction &Start, Value &Root, const KnownBits &Bits);

  /// In the order of execution.
  MapVector<Value *, KnownBits> Known;

private:
  KnownBits get(Value *V) const;
  KnownBits evaluate(Instruction &I, const BasicBlock *From) const;
};

} // namespace

KnownBits Evaluation::get(Value *V) const {
  if (auto *Number = dyn_cast<ConstantInt>(V))
    return KnownBits::makeConstant(Number->getValue());
  const auto *Found = Known.find(V);
  return Found == Known.end() ? KnownBits(V->getType()->getIntegerBitWidth())
                              : Found->second;
}

KnownBits Evaluation::evaluate(Instruction &I, const BasicBlock *From) const {
  unsigned Width = I.getType()->getIntegerBitWidth();
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return get(Phi->getIncomingValueForBlock(From));
  if (any_of(I.operands(),
             [](Value *V) { return !V->getType()->isIntegerTy(); }))
    return {Width};
  auto Operand = [&](unsigned Index) { return get(I.getOperand(Index)); };
  switch (I.getOpcode()) {
  case Instruction::Add:
    return KnownBits::add(Operand(0), Operand(1));
  case Instruction::Sub:
    return KnownBits::sub(Operand(0), Operand(1));
  case Instruction::And:
    return Operand(0) & Operand(1);
  case Instruction::Or:
    return Operand(0) | Operand(1);
  case Instruction::Xor:
    return Operand(0) ^ Operand(1);
  case Instruction::Shl:
    return KnownBits::shl(Operand(0), Operand(1));
  case Instruction::LShr:
    return KnownBits::lshr(Operand(0), Operand(1));
  case Instruction::AShr:
    return KnownBits::ashr(Operand(0), Operand(1));
  case Instruction::SExt:
    return Operand(0).sext(Width);
  case Instruction::ZExt:
  case Instruction::Trunc:
    return Operand(0).zextOrTrunc(Width);
  case Instruction::Select:
    return Operand(0).isConstant() ? Operand(1 + Operand(0).isZero())
                                   : KnownBits(Width);
  case Instruction::ICmp:
    if (auto Holds = ICmpInst::compare(Operand(0), Operand(1),
                                       cast<ICmpInst>(I).getPredicate()))
      return KnownBits::makeConstant(APInt(1, *Holds));
    return {Width};
  default:
    return {Width};
  }
}

Evaluation::Evaluation(Instruction &Start, Value &Root, const KnownBits &Bits) {
  Known[&Root] = Bits;
  SmallPtrSet<const BasicBlock *, 8> Seen = {Start.getParent()};
  const BasicBlock *From = nullptr;
  Instruction *I = &Start;
  for (unsigned Step = 0; Step != MaxSteps && I != &Root; ++Step) {
    if (I->getType()->isIntegerTy() && !I->isTerminator()) {
      KnownBits Result = evaluate(*I, From);
      Known.insert({I, std::move(Result)});
    }
    if (!I->isTerminator()) {
      I = I->getNextNode();
      continue;
    }
    auto *Branch = dyn_cast<BranchInst>(I);
    if (!Branch ||
        (Branch->isConditional() && !get(Branch->getCondition()).isConstant()))
      return;
    From = I->getParent();
    BasicBlock *Next = Branch->getSuccessor(
        Branch->isConditional() && get(Branch->getCondition()).isZero());
    // In a loop, one phi could read another's new value.
    if (!Seen.insert(Next).second || any_of(Next->phis(), [&](PHINode &Phi) {
          auto *In = dyn_cast<Instruction>(Phi.getIncomingValueForBlock(From));
          return In && In->getParent() == Next;
        }))
      return;
    I = &Next->front();
  }
}

/// The value of \p V for each count, if every run gave it one.
static std::optional<SmallVector<uint32_t, 0>>
getResults(Value &V, ArrayRef<Evaluation> Runs) {
  SmallVector<uint32_t, 0> Results;
  for (const Evaluation &Run : Runs) {
    const auto *Found = Run.Known.find(&V);
    if (Found == Run.Known.end() || Found->second.getBitWidth() > WordBits ||
        Found->second.hasConflict() || !Found->second.isConstant())
      return std::nullopt;
    Results.push_back(Found->second.getConstant().getSExtValue());
  }
  return Results;
}

/// Whether each time that \p I runs, \p Start has run since the last.
static bool followsOnce(Instruction &Start, Instruction &I,
                        const DominatorTree &DT) {
  SmallVector<BasicBlock *> Next(successors(I.getParent()));
  SmallPtrSet<BasicBlock *, 1> Fence = {Start.getParent()};
  return I.getParent() == Start.getParent() ||
         (DT.dominates(Start.getParent(), I.getParent()) &&
          (Next.empty() ||
           !isPotentiallyReachableFromMany(Next, I.getParent(), &Fence)));
}

static bool replaceCount(Instruction &Start, Value &Root, bool IsLeading,
                         const DominatorTree &DT, Sites &Chosen) {
  SmallVector<Evaluation, 0> Runs;
  for (unsigned Count = 0; Count <= WordBits; ++Count) {
    KnownBits Bits(WordBits);
    Bits.Zero.setLowBits(Count);
    if (Count != WordBits)
      Bits.One.setBit(Count);
    Runs.emplace_back(Start, Root, IsLeading ? Bits.reverseBits() : Bits);
  }
  for (Value *V : reverse(make_first_range(Runs[0].Known))) {
    auto Results = getResults(*V, Runs);
    if (!Results || V == &Root)
      continue;
    uint32_t First = Results->front(), Slope = (*Results)[1] - First;
    auto Line = [&](unsigned Count) { return First + (Slope * Count); };
    auto &I = *cast<Instruction>(V);
    if ((Slope != 1 && Slope != ~0U) ||
        any_of(
            seq(WordBits),
            [&](unsigned Count) { return (*Results)[Count] != Line(Count); }) ||
        !followsOnce(Start, I, DT) || !Chosen.take())
      continue;

    IRBuilder<> Builder(I.getParent(), *I.getInsertionPointAfterDef());
    Builder.SetCurrentDebugLocation(I.getDebugLoc());
    Value *Count = Builder.CreateBinaryIntrinsic(IsLeading ? Intrinsic::ctlz
                                                           : Intrinsic::cttz,
                                                 &Root, Builder.getFalse());
    Value *Result = Slope == 1
                        ? Builder.CreateAdd(Count, Builder.getInt32(First))
                        : Builder.CreateSub(Builder.getInt32(First), Count);
    if (Results->back() != Line(WordBits))
      Result = Builder.CreateSelect(Builder.CreateIsNull(&Root),
                                    Builder.getInt32(Results->back()), Result);
    I.replaceAllUsesWith(Builder.CreateTrunc(Result, I.getType()));
    inlineHelper(*cast<Instruction>(Count));
    return true;
  }
  return false;
}

void Epiphany::findBitCounts(Function &F, Sites &Chosen) {
  // A search in halves begins by looking at 16 bits.
  SmallSetVector<Value *, 4> Roots;
  for (Instruction &I : instructions(F)) {
    const APInt *Number = nullptr;
    if (isa<ICmpInst, BinaryOperator>(I) &&
        I.getOperand(0)->getType()->isIntegerTy(WordBits) &&
        !isa<Constant>(I.getOperand(0)) && !I.getOperand(0)->hasOneUse() &&
        match(I.getOperand(1), m_APInt(Number)) &&
        is_contained({16U, 0xffffU, 0x10000U, 0xffff0000U},
                     Number->getZExtValue()) &&
        any_of(I.users(), IsaPred<ICmpInst, SelectInst, BranchInst, ZExtInst>))
      Roots.insert(I.getOperand(0));
  }
  constexpr size_t MaxRoots = 8;
  for (Value *Root : Roots.getArrayRef().take_front(MaxRoots)) {
    DominatorTree DT(F);
    Instruction *Start = nullptr;
    for (User *Reader : Root->users())
      if (auto *I = cast<Instruction>(Reader);
          !isa<PHINode>(I) && DT.isReachableFromEntry(I->getParent()))
        Start = Start ? DT.findNearestCommonDominator(Start, I) : I;
    if (Start && !replaceCount(*Start, *Root, true, DT, Chosen))
      replaceCount(*Start, *Root, false, DT, Chosen);
  }
}
