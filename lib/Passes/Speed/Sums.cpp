//===- Sums.cpp - Additions whose order is free ---------------------------===//

#include "Sums.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::Epiphany;

static bool mayRegroup(const Instruction &I) {
  if (I.getType()->isIntegerTy(32))
    return true;
  return I.getType()->isFloatTy() && isa<FPMathOperator>(I) &&
         I.hasAllowReassoc() && I.hasNoSignedZeros() && I.hasAllowContract();
}

static bool isMultiplyAdd(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getIntrinsicID() == Intrinsic::fmuladd;
}

static bool isAddition(const Instruction &I) {
  return mayRegroup(I) &&
         (isMultiplyAdd(I) ||
          is_contained({Instruction::Add, Instruction::FAdd, Instruction::FSub},
                       I.getOpcode()));
}

static void collectTerms(Value *V, bool IsNegative, Sum &Into) {
  auto *I = dyn_cast<Instruction>(V);
  bool IsOurs = I && I->getParent() == Into.Root->getParent() &&
                (I == Into.Root || I->hasOneUse()) && mayRegroup(*I);
  if (IsOurs && isAddition(*I))
    Into.Additions.push_back(I);
  if (IsOurs && isMultiplyAdd(*I)) {
    collectTerms(I->getOperand(2), IsNegative, Into);
    Into.Terms.push_back({I->getOperand(0), I->getOperand(1), IsNegative});
  } else if (IsOurs && isAddition(*I)) {
    collectTerms(I->getOperand(0), IsNegative, Into);
    collectTerms(I->getOperand(1),
                 IsNegative != (I->getOpcode() == Instruction::FSub), Into);
  } else if (IsOurs && I->getOpcode() == Instruction::FNeg) {
    collectTerms(I->getOperand(0), !IsNegative, Into);
  } else if (IsOurs && (I->getOpcode() == Instruction::FMul ||
                        (I->getOpcode() == Instruction::Mul &&
                         !isa<Constant>(I->getOperand(1))))) {
    Into.Terms.push_back({I->getOperand(0), I->getOperand(1), IsNegative});
  } else {
    Into.Terms.push_back({V, nullptr, IsNegative});
  }
}

std::optional<Sum> Sum::match(Value *Root) {
  auto *I = dyn_cast<Instruction>(Root);
  if (!I || !isAddition(*I))
    return std::nullopt;
  Sum Result{I, {}, {}};
  collectTerms(I, false, Result);
  if (I->getType()->isIntegerTy() &&
      none_of(Result.Terms, [](const Term &T) { return T.Right; }))
    return std::nullopt;
  return Result;
}

std::optional<Sum> Sum::matchRunning(PHINode &Phi) {
  BasicBlock *Body = Phi.getParent();
  std::optional<Sum> Result = match(Phi.getIncomingValueForBlock(Body));
  if (!Result || !Phi.hasOneUse() || Result->Root->getParent() != Body ||
      any_of(Result->Root->users(), [&](const User *U) {
        return U != &Phi && cast<Instruction>(U)->getParent() == Body;
      }))
    return std::nullopt;
  auto *Own = find_if(Result->Terms, [&](const Term &T) {
    return T.Left == &Phi && !T.Right && !T.IsNegative;
  });
  if (Own == Result->Terms.end())
    return std::nullopt;
  Result->Terms.erase(Own);
  return Result;
}

Value *Sum::emitAdd(IRBuilder<> &Builder, Value *Start, const Term &T) const {
  if (Root->getType()->isIntegerTy()) {
    Value *Amount = T.Right ? Builder.CreateMul(T.Left, T.Right) : T.Left;
    return Start ? Builder.CreateAdd(Start, Amount) : Amount;
  }
  Builder.setFastMathFlags(Root->getFastMathFlags());
  if (Start && !T.Right)
    return T.IsNegative ? Builder.CreateFSub(Start, T.Left)
                        : Builder.CreateFAdd(Start, T.Left);
  Value *Left = T.IsNegative ? Builder.CreateFNeg(T.Left) : T.Left;
  if (!Start)
    return T.Right ? Builder.CreateFMul(Left, T.Right) : Left;
  return Builder.CreateIntrinsic(Intrinsic::fmuladd, {Root->getType()},
                                 {Left, T.Right, Start});
}
