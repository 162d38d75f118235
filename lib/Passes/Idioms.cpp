//===- Idioms.cpp - Short forms of common operations ----------------------===//
//
// LLVM's expansions suppose that masks and 64-bit flags are cheap. For size,
// this pass gives other forms to a byte swap, a clamp to a power of two, and a
// 64-bit comparison:
//
//   sub r1,r1,r3 ; blt yes ; bne no
//   sub r0,r0,r2 ; bltu yes
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyPasses.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/Local.h"

#define DEBUG_TYPE "eze-idioms"

using namespace llvm;
using namespace llvm::PatternMatch;

EZE_COUNTER(NumReplaced, "operations given a shorter form");

/// Nine instructions and no mask. With the bytes ABCD, Mix is A^C, and turns
/// the C of each shifted copy into an A or the reverse.
static Value *swapBytes(IRBuilder<> &Builder, Value *Word) {
  Value *Mix = Builder.CreateLShr(
      Builder.CreateXor(Builder.CreateShl(Word, 16), Word), 24);
  Value *Upper =
      Builder.CreateShl(Builder.CreateXor(Builder.CreateShl(Word, 8), Mix), 16);
  return Builder.CreateXor(Builder.CreateXor(Builder.CreateLShr(Word, 8), Mix),
                           Upper);
}

/// A number out of 0 to 2^Bits - 1 has an upper bit set, and its sign says
/// which end it goes to.
static Value *saturate(IRBuilder<> &Builder, Instruction &Clamp, Value *Number,
                       unsigned Bits) {
  Value *End =
      Builder.CreateSub(Builder.CreateLShr(Number, 31), Builder.getInt32(1));
  bool IsTruncated = all_of(Clamp.users(), [&](User *Reader) {
    return isa<TruncInst>(Reader) &&
           Reader->getType()->getIntegerBitWidth() <= Bits;
  });
  if (IsTruncated)
    for (User *Reader : Clamp.users())
      cast<Instruction>(Reader)->dropPoisonGeneratingFlags();
  else
    End = Builder.CreateLShr(End, 32 - Bits);
  return Builder.CreateSelect(
      Builder.CreateIsNull(Builder.CreateLShr(Number, Bits)), Number, End);
}

static std::pair<Value *, Value *> splitWords(IRBuilder<> &Builder,
                                              Value *Pair) {
  Value *Lower = Builder.CreateTrunc(Pair, Builder.getInt32Ty());
  return {Lower, Builder.CreateTrunc(Builder.CreateLShr(Pair, 32),
                                     Builder.getInt32Ty())};
}

/// Ends the builder's block in a branch to \p Target, and goes on in a new one.
static void leaveIf(IRBuilder<> &Builder, Value *Condition,
                    BasicBlock *Target) {
  BasicBlock *Block = Builder.GetInsertBlock();
  auto *Next = BasicBlock::Create(Block->getContext(), "", Block->getParent(),
                                  Block->getNextNode());
  Builder.CreateCondBr(Condition, Target, Next);
  Builder.SetInsertPoint(Next);
}

/// The upper words decide unless they are equal; then the lower ones do.
static void branchByWords(BranchInst &Branch, ICmpInst &Test) {
  BasicBlock *Head = Branch.getParent(), *Yes = Branch.getSuccessor(0),
             *No = Branch.getSuccessor(1);
  IRBuilder<> Builder(&Branch);
  auto [LeftLo, LeftHi] = splitWords(Builder, Test.getOperand(0));
  auto [RightLo, RightHi] = splitWords(Builder, Test.getOperand(1));
  auto Link = [&](BasicBlock *Target) {
    if (Builder.GetInsertBlock() != Head)
      for (PHINode &Phi : Target->phis())
        Phi.addIncoming(Phi.getIncomingValueForBlock(Head),
                        Builder.GetInsertBlock());
    return Target;
  };
  Branch.eraseFromParent();
  Builder.SetInsertPoint(Head);
  leaveIf(Builder,
          Builder.CreateICmp(Test.getStrictPredicate(), LeftHi, RightHi), Yes);
  leaveIf(Builder, Builder.CreateICmpNE(LeftHi, RightHi), Link(No));
  Builder.CreateCondBr(
      Builder.CreateICmp(Test.getUnsignedPredicate(), LeftLo, RightLo),
      Link(Yes), Link(No));
  for (PHINode &Phi : No->phis())
    Phi.removeIncomingValue(Head);
  Test.eraseFromParent();
}

/// -1, 0 or 1, likewise.
static Value *orderByWords(IRBuilder<> &Builder, CmpIntrinsic &Order) {
  auto [LeftLo, LeftHi] =
      splitWords(Builder, Builder.CreateFreeze(Order.getLHS()));
  auto [RightLo, RightHi] =
      splitWords(Builder, Builder.CreateFreeze(Order.getRHS()));
  BasicBlock *Head = Order.getParent(), *Tail = Head->splitBasicBlock(&Order);
  Head->getTerminator()->eraseFromParent();
  Builder.SetInsertPoint(Head);
  PHINode *Result = PHINode::Create(Order.getType(), 5, "", Tail->begin());
  auto Answer = [&](int Sign) {
    Result->addIncoming(ConstantInt::getSigned(Order.getType(), Sign),
                        Builder.GetInsertBlock());
  };
  for (auto [Less, Left, Right] :
       {std::tuple(Order.getLTPredicate(), LeftHi, RightHi),
        {CmpInst::ICMP_ULT, LeftLo, RightLo}})
    for (int Sign : {-1, 1}) {
      Answer(Sign);
      leaveIf(Builder,
              Builder.CreateICmp(Sign < 0 ? Less
                                          : CmpInst::getSwappedPredicate(Less),
                                 Left, Right),
              Tail);
    }
  Answer(0);
  Builder.CreateBr(Tail);
  return Result;
}

/// A test of a byte's range wraps round at 256, which takes a mask. Unless the
/// range does, the test can be made on the word.
static Value *widenRangeTest(IRBuilder<> &Builder, Instruction &Test) {
  CmpPredicate Order;
  Value *Narrow = nullptr;
  const APInt *Offset = nullptr, *Bound = nullptr;
  if (!match(&Test, m_ICmp(Order, m_Add(m_Value(Narrow), m_APInt(Offset)),
                           m_APInt(Bound))) ||
      !Narrow->getType()->isIntegerTy() || Bound->getBitWidth() >= 32)
    return nullptr;
  ConstantRange Inside =
      ConstantRange::makeExactICmpRegion(Order, *Bound).subtract(*Offset);
  bool IsInverted = Inside.isWrappedSet();
  if (IsInverted)
    Inside = Inside.inverse();
  if (Inside.isFullSet() || Inside.isEmptySet())
    return nullptr;
  uint32_t Low = Inside.getUnsignedMin().getZExtValue(),
           High = Inside.getUnsignedMax().getZExtValue();
  Value *Word = Builder.CreateZExt(Narrow, Builder.getInt32Ty());
  return Builder.CreateICmp(IsInverted ? CmpInst::ICMP_UGT : CmpInst::ICMP_ULE,
                            Builder.CreateAdd(Word, Builder.getInt32(-Low)),
                            Builder.getInt32(High - Low));
}

/// The subtraction's own flags choose between it and the reverse.
static Value *getDistance(IRBuilder<> &Builder, Value *From, Value *To) {
  return Builder.CreateSelect(Builder.CreateICmpSLT(From, To),
                              Builder.CreateSub(To, From),
                              Builder.CreateSub(From, To));
}

static Value *shorten(Instruction &I) {
  IRBuilder<> Builder(&I);
  Value *Operand = nullptr;
  const APInt *Limit = nullptr;
  if (I.getType()->isIntegerTy(32) && match(&I, m_BSwap(m_Value(Operand))))
    return swapBytes(Builder, Operand);
  if (I.getType()->isIntegerTy(64) && match(&I, m_BSwap(m_Value(Operand)))) {
    auto [Lower, Upper] = splitWords(Builder, Operand);
    Value *NewLower =
        Builder.CreateZExt(swapBytes(Builder, Upper), I.getType());
    Value *NewUpper =
        Builder.CreateZExt(swapBytes(Builder, Lower), I.getType());
    return Builder.CreateOr(Builder.CreateShl(NewUpper, 32), NewLower);
  }
  if (Value *Other = nullptr;
      I.getType()->isIntegerTy(32) &&
      match(&I, m_Intrinsic<Intrinsic::abs>(
                    m_OneUse(m_NSWSub(m_Value(Operand), m_Value(Other))))))
    return getDistance(Builder, Operand, Other);
  // As a choice, it may become a branch around the negation.
  if (I.getType()->isIntegerTy(64) &&
      match(&I, m_Intrinsic<Intrinsic::abs>(m_Value(Operand))))
    return Builder.CreateSelect(Builder.CreateIsNeg(Operand),
                                Builder.CreateNeg(Operand), Operand);
  auto NotNegative = m_OneUse(m_SMax(m_Value(Operand), m_Zero()));
  if (I.getType()->isIntegerTy(32) &&
      (match(&I, m_UMin(NotNegative, m_LowBitMask(Limit))) ||
       match(&I, m_SMin(NotNegative, m_LowBitMask(Limit))) ||
       match(&I, m_SMax(m_OneUse(m_SMin(m_Value(Operand), m_LowBitMask(Limit))),
                        m_Zero()))) &&
      !Limit->isNegative())
    return saturate(Builder, I, Operand, Limit->countr_one());
  if (auto *Order = dyn_cast<CmpIntrinsic>(&I);
      Order && I.getType()->isIntegerTy() &&
      Order->getLHS()->getType()->isIntegerTy(64))
    return orderByWords(Builder, *Order);
  return widenRangeTest(Builder, I);
}

/// Whether \p Index is surely used to reach memory once \p Next has begun.
static bool isIndexAtOnce(const Value &Index, const BasicBlock *Next) {
  constexpr unsigned MaxBlocks = 3;
  for (unsigned Seen = 0; Next && Seen != MaxBlocks;
       Next = Next->getSingleSuccessor(), ++Seen)
    for (const Instruction &I : *Next) {
      const auto *Address =
          dyn_cast_or_null<GEPOperator>(getLoadStorePointerOperand(&I));
      const auto *Outer =
          Address && Address->hasAllConstantIndices() &&
                  Address->isInBounds() && Address->hasNoUnsignedWrap()
              ? dyn_cast<GEPOperator>(Address->getPointerOperand())
              : Address;
      if (Outer && Outer->isInBounds() && Outer->getOperand(1) == &Index &&
          !Outer->getSourceElementType()->isEmptyTy())
        return true;
      if (!isGuaranteedToTransferExecutionToSuccessor(&I))
        return false;
    }
  return false;
}

/// In `for (int i = length - 1; i >= 0; i--) a[i]`, the first step is unsigned,
/// so its flags would not answer the test. But it overflows only to INT_MAX,
/// which is past the end of any array.
static void ruleOutOverflow(Instruction &I) {
  CmpPredicate Order;
  Instruction *Index = nullptr;
  const APInt *Bound = nullptr;
  BasicBlock *Yes = nullptr, *No = nullptr;
  if (!match(&I, m_Br(m_ICmp(Order, m_Instruction(Index), m_APInt(Bound)), Yes,
                      No)) ||
      !match(Index, m_Add(m_Value(), m_AllOnes())) ||
      Bound->getBitWidth() != 32 || Index->hasNoSignedWrap() ||
      Index->getParent() != I.getParent() ||
      !isGuaranteedToTransferExecutionToSuccessor(Index->getIterator(),
                                                  I.getIterator()))
    return;
  bool Holds = ICmpInst::compare(APInt::getSignedMaxValue(32), *Bound, Order);
  if (!isIndexAtOnce(*Index, Holds ? Yes : No))
    return;
  Index->setHasNoSignedWrap();
  NumReplaced.note(*Index);
}

static ICmpInst *getLongTest(Instruction &I) {
  auto *Branch = dyn_cast<BranchInst>(&I);
  auto *Test = Branch && Branch->isConditional()
                   ? dyn_cast<ICmpInst>(Branch->getCondition())
                   : nullptr;
  // Against a constant, one word or both often need no comparing.
  bool IsLong = Test && Test->hasOneUse() && Test->isRelational() &&
                Test->getOperand(0)->getType()->isIntegerTy(64) &&
                !isa<Constant>(Test->getOperand(1)) &&
                Branch->getSuccessor(0) != Branch->getSuccessor(1);
  return IsLong ? Test : nullptr;
}

namespace {

struct Idioms : FunctionPass {
  static inline char ID = 0;
  Idioms() : FunctionPass(ID) {}

  bool runOnFunction(Function &F) override {
    if (skipFunction(F) || !F.hasOptSize() ||
        F.hasFnAttribute(Epiphany::TrialAttr))
      return false;
    for (const WeakVH &Next :
         to_vector_of<WeakVH>(make_pointer_range(instructions(F)))) {
      auto *I = cast_or_null<Instruction>(Next);
      if (I)
        ruleOutOverflow(*I);
      if (ICmpInst *Test = I ? getLongTest(*I) : nullptr) {
        NumReplaced.note(*Test);
        branchByWords(*cast<BranchInst>(I), *Test);
      } else if (Value *Shorter = I ? shorten(*I) : nullptr) {
        NumReplaced.note(*I);
        I->replaceAllUsesWith(Shorter);
        RecursivelyDeleteTriviallyDeadInstructions(I);
      }
    }
    return true;
  }
};

const RegisterPass<Idioms> Registered(DEBUG_TYPE, "Epiphany idioms");

} // namespace
