//===- InlineArithmetic.cpp - Do in a loop what a routine would do --------===//
//
// A call costs its own time, and stops every other loop pass. So in innermost
// loops these become plain instructions, which can overlap with the rest:
//
//   - 64-bit multiplication, and division by what the loop does not change;
//   - float division and square roots, where they may be approximate;
//   - what would take the FPU out of float mode: a cast to int, and a
//     multiplication of small integers.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "EpiphanySubtarget.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/DivisionByConstantInfo.h"
#include "llvm/Support/KnownBits.h"

#define DEBUG_TYPE "eze-inline-arithmetic"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

EZE_COUNTER(NumInlined, "operations done inline in loops");

/// Each takes up to 25 instructions.
static constexpr unsigned MaxPerLoop = 8;

namespace {

class Expander : IRBuilder<> {
public:
  Expander(Instruction &I, const Loop &L, LoopContext &Context)
      : IRBuilder<>(&I), I(I), L(L), Context(Context) {}
  /// What can stand for the instruction, or null.
  Value *expand(bool LoopHasFloats);

private:
  unsigned countActiveBits(Value *V) {
    return computeKnownBits(V, I.getDataLayout(), &Context.AC, &I, &Context.DT)
        .countMaxActiveBits();
  }
  unsigned countSignedBits(Value *V) {
    return ComputeMaxSignificantBits(V, I.getDataLayout(), &Context.AC, &I,
                                     &Context.DT);
  }
  Value *getFloat(float Number) {
    return ConstantFP::get(getFloatTy(), Number);
  }
  Value *bitsOf(Value *V) { return CreateBitCast(V, getInt32Ty()); }
  Value *multiplyAdd(Value *A, Value *B, Value *Sum) {
    return CreateIntrinsic(Intrinsic::fmuladd, {getFloatTy()}, {A, B, Sum});
  }
  Value *multiplySubtract(Value *A, Value *B, Value *Sum) {
    return multiplyAdd(CreateFNeg(A), B, Sum);
  }
  Value *round(Value *V) {
    return CreateIntrinsic(Intrinsic::lrint, {getInt32Ty(), getFloatTy()}, V);
  }

  Value *multiplyHigh(Value *A, Value *B, bool IsSigned);
  Value *multiplyLong(Value *A, Value *B);
  Value *multiplyAsFloats(Value *A, Value *B);
  Value *divideUnsigned(Value *A, const APInt &Divisor);
  Value *divideSigned(Value *A, const APInt &Divisor);
  Value *divideByConstant();
  Value *divideByInvariant();
  Value *divideFloats(Value *A, Value *B);
  Value *takeRoot(Value *A);
  Value *truncate(Value *A);

  Instruction &I;
  const Loop &L;
  LoopContext &Context;
};

} // namespace

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

/// The upper word of a product, from those of 16-bit halves.
Value *Expander::multiplyHigh(Value *A, Value *B, bool IsSigned) {
  auto Upper = [&](Value *V) {
    return IsSigned ? CreateAShr(V, 16) : CreateLShr(V, 16);
  };
  Value *A0 = CreateAnd(A, 0xffff), *A1 = Upper(A);
  Value *B0 = CreateAnd(B, 0xffff), *B1 = Upper(B);
  Value *Carry = CreateLShr(CreateMul(A0, B0), 16);
  Value *First = CreateAdd(Carry, CreateMul(A1, B0));
  Value *Kept = CreateAnd(First, 0xffff);
  Value *Second = CreateAdd(Kept, CreateMul(A0, B1));
  Value *Carried = Upper(First);
  Value *Top = CreateAdd(Carried, CreateMul(A1, B1));
  return CreateAdd(Top, Upper(Second));
}

Value *Expander::multiplyLong(Value *A, Value *B) {
  Value *LowA = CreateTrunc(A, getInt32Ty());
  Value *LowB = CreateTrunc(B, getInt32Ty());
  bool IsSigned = countSignedBits(A) <= 32 && countSignedBits(B) <= 32;
  Value *High = multiplyHigh(LowA, LowB, IsSigned);
  for (auto [Long, Low] : {std::pair(A, LowB), std::pair(B, LowA)})
    if (!IsSigned && countActiveBits(Long) > 32)
      High = CreateAdd(
          High,
          CreateMul(CreateTrunc(CreateLShr(Long, 32), getInt32Ty()), Low));
  Value *Low = CreateZExt(CreateMul(LowA, LowB), getInt64Ty());
  return CreateOr(Low, CreateShl(CreateZExt(High, getInt64Ty()), 32));
}

/// A float holds a product of up to 24 bits exactly.
Value *Expander::multiplyAsFloats(Value *A, Value *B) {
  if (countSignedBits(A) + countSignedBits(B) > 26)
    return nullptr;
  Value *First = CreateSIToFP(A, getFloatTy());
  return round(CreateFMul(First, CreateSIToFP(B, getFloatTy())));
}

Value *Expander::divideUnsigned(Value *A, const APInt &Divisor) {
  // A short dividend leaves room in one word for the whole product.
  unsigned Bits = countActiveBits(A);
  uint64_t D = Divisor.getZExtValue(), Largest = maxUIntN(Bits);
  for (unsigned Shift = 1; Shift < 32; ++Shift)
    if (uint64_t Factor = divideCeil(uint64_t(1) << Shift, D);
        isUInt<32>(Factor * Largest) &&
        ((Factor * D) - (uint64_t(1) << Shift)) * Largest >> Shift == 0)
      return CreateLShr(CreateMul(A, getInt32(Factor)), Shift);

  auto Magic = UnsignedDivisionByConstantInfo::get(Divisor);
  Value *Quotient = multiplyHigh(CreateLShr(A, Magic.PreShift),
                                 getInt(Magic.Magic), /*IsSigned=*/false);
  if (Magic.IsAdd)
    Quotient = CreateAdd(CreateLShr(CreateSub(A, Quotient), 1), Quotient);
  return CreateLShr(Quotient, Magic.PostShift);
}

Value *Expander::divideSigned(Value *A, const APInt &Divisor) {
  if (countActiveBits(A) < 32)
    return divideUnsigned(A, Divisor);
  auto Magic = SignedDivisionByConstantInfo::get(Divisor);
  Value *Quotient = multiplyHigh(A, getInt(Magic.Magic), /*IsSigned=*/true);
  if (Magic.Magic.isNegative())
    Quotient = CreateAdd(Quotient, A);
  Quotient = CreateAShr(Quotient, Magic.ShiftAmount);
  return CreateAdd(Quotient, CreateLShr(A, 31));
}

Value *Expander::divideByConstant() {
  const APInt *Given = nullptr;
  if (I.getType()->getScalarSizeInBits() > 32 ||
      !match(I.getOperand(1), m_APInt(Given)) || Given->isPowerOf2() ||
      Given->isZero())
    return nullptr;
  bool IsSigned =
      I.getOpcode() == Instruction::SDiv || I.getOpcode() == Instruction::SRem;
  if (IsSigned && Given->isNegative())
    return nullptr;
  APInt Divisor = Given->zext(32);
  Value *A = CreateIntCast(I.getOperand(0), getInt32Ty(), IsSigned);
  Value *Result =
      IsSigned ? divideSigned(A, Divisor) : divideUnsigned(A, Divisor);
  if (I.getOpcode() == Instruction::SRem || I.getOpcode() == Instruction::URem)
    Result = CreateSub(A, CreateMul(Result, getInt(Divisor)));
  return CreateTrunc(Result, I.getType());
}

/// One division in front of the loop gives 2^32 / divisor. A product with that
/// falls short of the quotient by one at most.
Value *Expander::divideByInvariant() {
  constexpr unsigned MinIterations = 4;
  unsigned MaxCount = Context.SE.getSmallConstantMaxTripCount(&L);
  Value *A = I.getOperand(0), *B = I.getOperand(1);
  if (!I.getType()->isIntegerTy(32) || !L.isLoopInvariant(B) ||
      !Context.DT.dominates(I.getParent(), L.getLoopLatch()) ||
      (MaxCount && MaxCount < MinIterations))
    return nullptr;
  const Loop *Nest = &L;
  while (Nest->getParentLoop() && Nest->getParentLoop()->isLoopInvariant(B) &&
         Nest->getParentLoop()->getLoopPreheader())
    Nest = Nest->getParentLoop();

  bool IsSigned =
      I.getOpcode() == Instruction::SDiv || I.getOpcode() == Instruction::SRem;
  auto GetSize = [&](Value *V) {
    return IsSigned ? CreateBinaryIntrinsic(Intrinsic::abs, V, getFalse()) : V;
  };
  SetInsertPoint(Nest->getLoopPreheader()->getTerminator());
  // The loop may never get to a divisor that is zero.
  Value *Divisor = CreateBinaryIntrinsic(Intrinsic::umax,
                                         GetSize(CreateFreeze(B)), getInt32(1));
  Value *Inverse = CreateUDiv(getInt32(UINT32_MAX), Divisor);

  SetInsertPoint(&I);
  Value *Dividend = GetSize(A);
  Value *Quotient = multiplyHigh(Dividend, Inverse, /*IsSigned=*/false);
  Value *Rest = CreateSub(Dividend, CreateMul(Quotient, Divisor));
  Value *IsShort = CreateICmpUGE(Rest, Divisor);
  bool IsRest =
      I.getOpcode() == Instruction::SRem || I.getOpcode() == Instruction::URem;
  Value *Result = IsRest
                      ? CreateSelect(IsShort, CreateSub(Rest, Divisor), Rest)
                      : CreateAdd(Quotient, CreateZExt(IsShort, getInt32Ty()));
  if (!IsSigned)
    return Result;
  Value *Sign = CreateAShr(IsRest ? A : CreateXor(A, B), 31);
  return CreateSub(CreateXor(Result, Sign), Sign);
}

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

// Both of these start from a guess made of the bits, and improve it by Newton's
// method. The last step works on the remainder, so exact results stay exact.

Value *Expander::divideFloats(Value *A, Value *B) {
  // Past 2^126 the reciprocal is zero, as the chip has no denormals.
  Value *Size = CreateAnd(bitsOf(B), INT32_MAX);
  Value *Guess = CreateBinaryIntrinsic(
      Intrinsic::smax, CreateSub(getInt32(0x7ef311c7), Size), getInt32(0));
  Guess = CreateOr(Guess, CreateXor(bitsOf(B), Size));
  Value *Inverse = CreateBitCast(Guess, getFloatTy());
  Value *Error = multiplySubtract(B, Inverse, getFloat(1));
  Inverse = multiplyAdd(Inverse, multiplyAdd(Error, Error, Error), Inverse);
  Error = multiplySubtract(B, Inverse, getFloat(1));
  Inverse = multiplyAdd(Inverse, Error, Inverse);
  Value *Quotient = match(A, m_FPOne()) ? Inverse : CreateFMul(A, Inverse);
  return multiplyAdd(multiplySubtract(Quotient, B, A), Inverse, Quotient);
}

Value *Expander::takeRoot(Value *A) {
  Value *Inverse = CreateBitCast(
      CreateSub(getInt32(0x5f375a86), CreateLShr(bitsOf(A), 1)), getFloatTy());
  Value *Root = CreateFMul(A, Inverse);
  Value *HalfInverse = CreateFMul(Inverse, getFloat(0.5));
  for (unsigned Step = 0; Step != 2; ++Step) {
    Value *Error = multiplySubtract(Root, HalfInverse, getFloat(0.5));
    Root = multiplyAdd(Root, Error, Root);
    HalfInverse = multiplyAdd(HalfInverse, Error, HalfInverse);
  }
  return multiplyAdd(multiplySubtract(Root, Root, A), HalfInverse, Root);
}

/// Rounds as the mode says, and steps back if that went away from zero. Floats
/// of one sign compare as their bits do.
Value *Expander::truncate(Value *A) {
  Value *Rounded = round(A);
  Value *Back = bitsOf(CreateSIToFP(Rounded, getFloatTy()));
  Value *Nearer = CreateSub(Rounded, CreateOr(CreateAShr(bitsOf(A), 31), 1));
  return CreateSelect(CreateICmpUGT(Back, bitsOf(A)), Nearer, Rounded);
}

Value *Expander::expand(bool LoopHasFloats) {
  if (I.getType()->isVectorTy() || !I.getNumOperands())
    return nullptr;
  Value *A = I.getOperand(0);
  if (I.getType()->isFloatTy() && isa<FPMathOperator>(I) && I.hasApproxFunc() &&
      I.hasNoInfs() && I.hasNoNaNs()) {
    if (I.getOpcode() == Instruction::FDiv && I.hasAllowReciprocal())
      return divideFloats(A, I.getOperand(1));
    if (match(&I, m_Sqrt(m_Value())))
      return takeRoot(A);
  }
  if (I.isIntDivRem())
    return isa<Constant>(I.getOperand(1)) ? divideByConstant()
                                          : divideByInvariant();
  if (I.getOpcode() == Instruction::Mul && I.getType()->isIntegerTy(64))
    return multiplyLong(A, I.getOperand(1));
  if (!LoopHasFloats)
    return nullptr;
  if (isIntegerProduct(&I) && I.getType()->isIntegerTy(32))
    return multiplyAsFloats(A, I.getOperand(1));
  if (getFpuNeed(I) == FpuNeed::Truncation &&
      !Context.Target->callsInTruncateMode())
    return CreateTrunc(truncate(A), I.getType());
  return nullptr;
}

static bool inlineArithmetic(Loop &L, LoopContext &Context) {
  if (!L.isInnermost() || isCold(L))
    return false;
  bool HasFloats = needs(L, FpuNeed::Floats);
  unsigned Count = 0;
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : make_early_inc_range(*Block))
      if (Value *Result = Count == MaxPerLoop
                              ? nullptr
                              : Expander(I, L, Context).expand(HasFloats)) {
        NumInlined.note(I);
        I.replaceAllUsesWith(Result);
        I.eraseFromParent();
        ++Count;
      }
  if (Count)
    Context.Afterwards = "early-cse,loop-mssa(licm)";
  return Count;
}

static const RegisterPass<Epiphany::LoopPass<inlineArithmetic>>
    Registered(DEBUG_TYPE, "Epiphany inline arithmetic");
