//===- InlineHelpers.cpp - Do a library routine's work in place -----------===//
//
// A float comparison, a division, a 64-bit shift and a count of bits are calls.
// A call is short, but its routine is 40 to 90 bytes, and it may cost the
// caller a frame. In place, `x > 4.0f` is four integer instructions.
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::Epiphany;

static constexpr uint32_t Infinity = 0x7f800000, SignBit = 0x80000000;

static bool isDivision(const Instruction &I) {
  return I.getType()->isIntegerTy(32) &&
         is_contained({Instruction::UDiv, Instruction::URem}, I.getOpcode());
}

unsigned Epiphany::getInlinableHelper(const Instruction &I) {
  if (isDivision(I))
    return Instruction::UDiv;
  if (const auto *Test = dyn_cast<FCmpInst>(&I))
    return Test->getOperand(0)->getType()->isFloatTy() && !Test->isEquality() &&
                   !(Test->hasNoNaNs() && Test->hasNoInfs()) &&
                   Test->getPredicate() != Test->getSwappedPredicate()
               ? I.getOpcode()
               : 0;
  if (I.isShift())
    return I.getType()->isIntegerTy(64) && !isa<Constant>(I.getOperand(1))
               ? I.getOpcode()
               : 0;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call && I.getType()->isIntegerTy(32) &&
      is_contained({Intrinsic::ctlz, Intrinsic::cttz, Intrinsic::ctpop},
                   Call->getIntrinsicID()))
    return Instruction::OtherOpsEnd +
           (Call->getIntrinsicID() == Intrinsic::ctpop);
  return 0;
}

/// Low <= Bits <= High. Zeros at the end of both bounds are shifted out, so
/// that what is left may fit an immediate.
static Value *isInRange(IRBuilder<> &Builder, Value *Bits, uint32_t Low,
                        uint32_t High) {
  constexpr unsigned Mantissa = 23;
  uint32_t Bias = Low & 1;
  if (countr_zero((Low - Bias) | (High + 1 - Bias)) >= int(Mantissa)) {
    Bits = Builder.CreateLShr(Builder.CreateSub(Bits, Builder.getInt32(Bias)),
                              Mantissa);
    std::tie(Low, High) =
        std::pair((Low - Bias) >> Mantissa, (High - Bias) >> Mantissa);
  }
  return Builder.CreateICmpULE(Builder.CreateSub(Bits, Builder.getInt32(Low)),
                               Builder.getInt32(High - Low));
}

/// Whether Left is greater than Right, or also equal, and neither is a NaN.
static Value *isGreater(IRBuilder<> &Builder, Value *Left, Value *Right,
                        bool OrEqual) {
  auto *LeftNumber = dyn_cast<ConstantInt>(Left),
       *RightNumber = dyn_cast<ConstantInt>(Right);
  // The floats beyond a number, away from zero, are one range of bit patterns.
  if (RightNumber && RightNumber->getZExtValue() < Infinity &&
      !(OrEqual && RightNumber->isZero()))
    return isInRange(Builder, Left, RightNumber->getZExtValue() + !OrEqual,
                     Infinity);
  if (LeftNumber &&
      (LeftNumber->getValue().isNegative() || LeftNumber->isZero())) {
    uint32_t Magnitude = LeftNumber->getZExtValue() & ~SignBit;
    if (Magnitude < Infinity && (Magnitude || !OrEqual))
      return isInRange(Builder, Right, SignBit + Magnitude + !OrEqual,
                       SignBit + Infinity);
  }

  // As signed numbers these are in the floats' order, with one zero.
  auto GetKey = [&](Value *Bits) {
    return Builder.CreateSelect(
        Builder.CreateIsNeg(Bits),
        Builder.CreateSub(Builder.getInt32(SignBit), Bits), Bits);
  };
  Value *LeftKey = GetKey(Left), *RightKey = GetKey(Right);
  Value *Result = Builder.CreateICmp(
      OrEqual ? CmpInst::ICMP_SGE : CmpInst::ICMP_SGT, LeftKey, RightKey);
  // Given that order, a NaN can only lie beyond one of the two infinities.
  for (Value *IsNumber :
       {Builder.CreateICmpSLE(LeftKey, Builder.getInt32(Infinity)),
        Builder.CreateICmpSGE(RightKey, Builder.getInt32(-Infinity))})
    if (IsNumber != Builder.getTrue())
      Result = Builder.CreateAnd(Result, IsNumber);
  return Result;
}

static Value *compareFloats(IRBuilder<> &Builder, FCmpInst &Test) {
  bool IsInverted = CmpInst::isUnordered(Test.getPredicate());
  CmpInst::Predicate Order =
      IsInverted ? Test.getInversePredicate() : Test.getPredicate();
  Value *Left = Builder.CreateBitCast(Test.getOperand(0), Builder.getInt32Ty());
  Value *Right =
      Builder.CreateBitCast(Test.getOperand(1), Builder.getInt32Ty());
  if (Order == CmpInst::FCMP_OLT || Order == CmpInst::FCMP_OLE)
    std::swap(Left, Right);
  Value *Result =
      isGreater(Builder, Left, Right,
                Order == CmpInst::FCMP_OGE || Order == CmpInst::FCMP_OLE);
  return IsInverted ? Builder.CreateNot(Result) : Result;
}

/// The word that bits leave is Near, and the one that they enter Far.
static Value *shiftPair(IRBuilder<> &Builder, Instruction &Shift) {
  Type *Word = Builder.getInt32Ty(), *Pair = Shift.getType();
  auto Opcode = Instruction::BinaryOps(Shift.getOpcode());
  bool IsLeft = Opcode == Instruction::Shl;
  Value *Near = Builder.CreateTrunc(Shift.getOperand(0), Word);
  Value *Far =
      Builder.CreateTrunc(Builder.CreateLShr(Shift.getOperand(0), 32), Word);
  if (!IsLeft)
    std::swap(Near, Far);
  Value *Amount = Builder.CreateTrunc(Shift.getOperand(1), Word),
        *Within = Builder.CreateAnd(Amount, 31);
  auto Back = IsLeft ? Instruction::LShr : Instruction::Shl;
  // In two steps, since a shift by 32 would be one by 0.
  Value *Crossing = Builder.CreateBinOp(
      Back, Builder.CreateBinOp(Back, Near, Builder.getInt32(1)),
      Builder.CreateXor(Within, 31));
  Value *NewNear = Builder.CreateBinOp(Opcode, Near, Within);
  Value *NewFar = Builder.CreateOr(IsLeft ? Builder.CreateShl(Far, Within)
                                          : Builder.CreateLShr(Far, Within),
                                   Crossing);
  Value *IsLong = Builder.CreateIsNeg(Builder.CreateShl(Amount, 26));
  Value *Fill = Opcode == Instruction::AShr ? Builder.CreateAShr(Near, 31)
                                            : Builder.getInt32(0);
  Far = Builder.CreateSelect(IsLong, NewNear, NewFar);
  Near = Builder.CreateSelect(IsLong, Fill, NewNear);
  Value *Upper =
      Builder.CreateShl(Builder.CreateZExt(IsLeft ? Far : Near, Pair), 32);
  return Builder.CreateOr(Upper, Builder.CreateZExt(IsLeft ? Near : Far, Pair));
}

static BasicBlock *addBlock(BasicBlock &Next) {
  return BasicBlock::Create(Next.getContext(), "", Next.getParent(), &Next);
}

/// Counts the ones by clearing the lowest, and the leading zeros by a search in
/// halves.
static Value *countBits(IRBuilder<> &Builder, IntrinsicInst &Count) {
  Value *Bits = Count.getArgOperand(0);
  if (Count.getIntrinsicID() == Intrinsic::cttz)
    Bits = Builder.CreateUnaryIntrinsic(Intrinsic::bitreverse, Bits);
  Bits = Builder.CreateFreeze(Bits);
  BasicBlock *Before = Count.getParent(),
             *After = Before->splitBasicBlock(&Count);
  BasicBlock *Head = addBlock(*After), *Body = addBlock(*After);
  Before->getTerminator()->setSuccessor(0, Head);
  Builder.SetInsertPoint(Head);
  PHINode *Rest = addPhi(Builder, Bits, Before);

  if (Count.getIntrinsicID() == Intrinsic::ctpop) {
    PHINode *Ones = addPhi(Builder, Builder.getInt32(0), Before);
    Builder.CreateCondBr(Builder.CreateIsNull(Rest), After, Body);
    Builder.SetInsertPoint(Body);
    Rest->addIncoming(
        Builder.CreateAnd(Builder.CreateSub(Rest, Builder.getInt32(1)), Rest),
        Body);
    Ones->addIncoming(Builder.CreateAdd(Ones, Builder.getInt32(1)), Body);
    Builder.CreateBr(Head);
    return Ones;
  }

  BasicBlock *Latch = addBlock(*After);
  PHINode *Zeros = addPhi(Builder, Builder.getInt32(32), Before),
          *Half = addPhi(Builder, Builder.getInt32(16), Before);
  Value *Upper = Builder.CreateLShr(Rest, Half);
  Builder.CreateCondBr(Builder.CreateIsNull(Upper), Latch, Body);
  Builder.SetInsertPoint(Body);
  Value *Fewer = Builder.CreateSub(Zeros, Half);
  Builder.CreateBr(Latch);
  Builder.SetInsertPoint(Latch);
  PHINode *NewRest = addPhi(Builder, Rest, Head),
          *NewZeros = addPhi(Builder, Zeros, Head);
  NewRest->addIncoming(Upper, Body);
  NewZeros->addIncoming(Fewer, Body);
  Value *Quarter = Builder.CreateLShr(Half, 1);
  Builder.CreateCondBr(Builder.CreateIsNull(Quarter), After, Head);
  Rest->addIncoming(NewRest, Latch);
  Zeros->addIncoming(NewZeros, Latch);
  Half->addIncoming(Quarter, Latch);
  Builder.SetInsertPoint(&Count);
  return Builder.CreateSub(NewZeros, NewRest);
}

/// One bit of the quotient in each of 32 rounds. It also serves a later
/// division of the same numbers.
static Value *divide(IRBuilder<> &Builder, Instruction &Division) {
  Type *Word = Division.getType();
  Value *Dividend = Division.getOperand(0), *Divisor = Division.getOperand(1);
  Value *Start = Builder.CreateFreeze(Dividend);
  BasicBlock *Before = Division.getParent(),
             *After = Before->splitBasicBlock(&Division);
  BasicBlock *Head = addBlock(*After), *Body = addBlock(*After),
             *Latch = addBlock(*After);
  Before->getTerminator()->setSuccessor(0, Head);
  Builder.SetInsertPoint(Head);
  PHINode *Bits = addPhi(Builder, Start, Before),
          *Rest = addPhi(Builder, Builder.getInt32(0), Before),
          *Rounds = addPhi(Builder, Builder.getInt32(32), Before);
  Value *Top = Builder.CreateLShr(Bits, 31);
  Value *More = Builder.CreateOr(Builder.CreateShl(Rest, 1), Top);
  Value *Shifted = Builder.CreateShl(Bits, 1);
  Builder.CreateCondBr(Builder.CreateICmpULT(More, Divisor), Latch, Body);
  Builder.SetInsertPoint(Body);
  Value *Less = Builder.CreateSub(More, Divisor);
  Value *Marked = Builder.CreateAdd(Shifted, ConstantInt::get(Word, 1));
  Builder.CreateBr(Latch);
  Builder.SetInsertPoint(Latch);
  PHINode *Quotient = addPhi(Builder, Shifted, Head),
          *Remainder = addPhi(Builder, More, Head);
  Quotient->addIncoming(Marked, Body);
  Remainder->addIncoming(Less, Body);
  Value *Left = Builder.CreateSub(Rounds, Builder.getInt32(1));
  Builder.CreateCondBr(Builder.CreateIsNull(Left), After, Head);
  Bits->addIncoming(Quotient, Latch);
  Rest->addIncoming(Remainder, Latch);
  Rounds->addIncoming(Left, Latch);

  auto GetResult = [&](const Instruction &I) {
    return I.getOpcode() == Instruction::UDiv ? Quotient : Remainder;
  };
  for (Instruction &I : make_early_inc_range(drop_begin(*After)))
    if (isDivision(I) && I.getOperand(0) == Dividend &&
        I.getOperand(1) == Divisor) {
      I.replaceAllUsesWith(GetResult(I));
      I.eraseFromParent();
    }
  return GetResult(Division);
}

void Epiphany::inlineHelper(Instruction &I) {
  IRBuilder<> Builder(&I);
  Value *Result = nullptr;
  if (auto *Test = dyn_cast<FCmpInst>(&I))
    Result = compareFloats(Builder, *Test);
  else if (auto *Count = dyn_cast<IntrinsicInst>(&I))
    Result = countBits(Builder, *Count);
  else
    Result = I.isShift() ? shiftPair(Builder, I) : divide(Builder, I);
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
}

/// Signed and 64-bit divisions come to the same routine.
static bool isOnlyDivision(const Instruction &Division) {
  const Function &F = *Division.getFunction();
  return F.hasFnAttribute(DividesAloneAttr) &&
         all_of(instructions(F), [&](const Instruction &I) {
           return !I.isIntDivRem() ||
                  (isDivision(I) && I.getParent() == Division.getParent() &&
                   I.getOperand(0) == Division.getOperand(0) &&
                   I.getOperand(1) == Division.getOperand(1));
         });
}

void Epiphany::inlineHelpers(Function &F, Sites &Chosen) {
  // A division is longer and slower in place, so only the last pays.
  std::optional<bool> IsAlone;
  auto IsSite = [&](const Instruction &I) {
    if (isDivision(I) && !IsAlone)
      IsAlone = isOnlyDivision(I);
    return isDivision(I) ? *IsAlone : getInlinableHelper(I) != 0;
  };
  for (const WeakVH &Site : to_vector_of<WeakVH>(takeSites(F, Chosen, IsSite)))
    if (Site)
      inlineHelper(*cast<Instruction>(Site));
}
