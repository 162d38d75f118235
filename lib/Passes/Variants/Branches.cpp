//===- Branches.cpp - Branch in place of a conditional move ---------------===//
//
// A conditional move needs both values in registers. A branch is the same
// 2 bytes, and lets one value be made in place:
//
//   add r1,r0,#8               sub r2,r2,#0
//   sub r2,r2,#0       =>      bne 1f
//   moveq r0,r1                add r0,r0,#8
//                           1:
//
// It also spares a condition of several parts from being made a number.
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

/// Whether \p V is computed for one user alone, and can wait until after
/// \p Split.
static bool canSink(const Value *V, const Instruction &Split) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->hasOneUse() && I->getParent() == Split.getParent() &&
         !isa<PHINode, AllocaInst>(I) && I->comesBefore(&Split) &&
         !I->mayReadFromMemory() && isSafeToSpeculativelyExecute(I);
}

static void sinkInto(BasicBlock &Arm, Value *V, const Instruction &Split) {
  if (!canSink(V, Split))
    return;
  auto &I = *cast<Instruction>(V);
  I.moveBefore(Arm.begin());
  for (Value *Operand : I.operands())
    sinkInto(Arm, Operand, Split);
}

/// Ends \p Block in a branch for each part of an `and` or an `or`.
static void branchOn(Value *Condition, BasicBlock &Block, BasicBlock *Yes,
                     BasicBlock *No, const DebugLoc &DL, unsigned Depth = 4) {
  Value *First = nullptr, *Second = nullptr;
  bool IsAnd = match(Condition, m_LogicalAnd(m_Value(First), m_Value(Second)));
  IRBuilder<> Builder(&Block);
  Builder.SetCurrentDebugLocation(DL);
  if (!Depth || (!IsAnd && !match(Condition, m_LogicalOr(m_Value(First),
                                                         m_Value(Second))))) {
    // A choice by poison is harmless, but a branch on it is not.
    auto *Test = dyn_cast<CmpInst>(Condition);
    if (Test)
      Condition = Builder.Insert(Test->clone());
    Builder.CreateCondBr(isGuaranteedNotToBeUndefOrPoison(Condition)
                             ? Condition
                             : Builder.CreateFreeze(Condition),
                         Yes, No);
    return;
  }
  auto *Next = BasicBlock::Create(Block.getContext(), "", Block.getParent(),
                                  Block.getNextNode());
  branchOn(Second, *Next, Yes, No, DL, Depth - 1);
  branchOn(First, Block, IsAnd ? Next : Yes, IsAnd ? No : Next, DL, Depth - 1);
}

/// \p First and the later selects of its block that have its condition, and
/// whose operands are ready.
static SmallVector<SelectInst *> findGroup(SelectInst &First) {
  SmallVector<SelectInst *> Group = {&First};
  // An operand of its own can come along, if that one's operands are ready.
  auto IsEarlier = [&](Value *V) {
    auto *I = dyn_cast<Instruction>(V);
    return !I || I->getParent() != First.getParent() || I->comesBefore(&First);
  };
  auto IsReady = [&](Value *V) {
    auto *I = dyn_cast<BinaryOperator>(V);
    return IsEarlier(V) || (I && isSafeToSpeculativelyExecute(I) &&
                            all_of(I->operands(), IsEarlier));
  };
  constexpr unsigned Window = 8;
  Instruction *Next = First.getNextNode();
  for (unsigned Seen = 0; Next && Seen != Window;
       Next = Next->getNextNode(), ++Seen)
    if (auto *Other = dyn_cast<SelectInst>(Next);
        Other && Other->getCondition() == First.getCondition() &&
        all_of(Other->operands(), IsReady))
      Group.push_back(Other);
  for (SelectInst *Member : Group)
    for (Value *Operand : Member->operands())
      if (!IsEarlier(Operand))
        cast<Instruction>(Operand)->moveBefore(First.getIterator());
  return Group;
}

static void convert(ArrayRef<SelectInst *> Group) {
  SelectInst &First = *Group.front();
  BasicBlock &Head = *First.getParent();
  Value *Condition = First.getCondition();
  DebugLoc DL = First.getDebugLoc();
  BasicBlock *Tail = Head.splitBasicBlock(&First);
  std::array<BasicBlock *, 2> Arms{};
  for (BasicBlock *&Arm : Arms) {
    Arm = BasicBlock::Create(Head.getContext(), "", Head.getParent(), Tail);
    BranchInst::Create(Tail, Arm)->setDebugLoc(DL);
  }
  for (SelectInst *Select : Group) {
    PHINode *Phi = PHINode::Create(Select->getType(), 2, "", Tail->begin());
    for (auto [Index, Arm] : enumerate(Arms)) {
      sinkInto(*Arm, Select->getOperand(1 + Index), *Head.getTerminator());
      Phi->addIncoming(Select->getOperand(1 + Index), Arm);
    }
    Select->replaceAllUsesWith(Phi);
    Select->eraseFromParent();
  }
  Head.getTerminator()->eraseFromParent();
  branchOn(Condition, Head, Arms[0], Arms[1], DL);
  RecursivelyDeleteTriviallyDeadInstructions(Condition);
}

/// Selection splits a branch's condition only if nothing else reads it.
static void convert(BranchInst &Branch) {
  BasicBlock &Head = *Branch.getParent();
  std::array<BasicBlock *, 2> Arms{};
  for (auto [Index, Arm] : enumerate(Arms)) {
    BasicBlock *Target = Branch.getSuccessor(Index);
    Arm = BasicBlock::Create(Head.getContext(), "", Head.getParent(), Target);
    BranchInst::Create(Target, Arm)->setDebugLoc(Branch.getDebugLoc());
    Target->replacePhiUsesWith(&Head, Arm);
  }
  Value *Condition = Branch.getCondition();
  DebugLoc DL = Branch.getDebugLoc();
  Branch.eraseFromParent();
  branchOn(Condition, Head, Arms[0], Arms[1], DL);
  RecursivelyDeleteTriviallyDeadInstructions(Condition);
}

/// LLVM makes `c ? x + y : x` into `x + (c ? y : 0)`. This undoes it.
static SelectInst &unfoldIdentity(SelectInst &Select) {
  auto *Reader =
      Select.hasOneUse() ? cast<Instruction>(Select.user_back()) : nullptr;
  if (!isa_and_present<BinaryOperator, GetElementPtrInst>(Reader) ||
      Reader->getNumOperands() != 2 ||
      Reader->getParent() != Select.getParent() ||
      !isSafeToSpeculativelyExecute(Reader) ||
      !Reader->getType()->isIntOrPtrTy())
    return Select;
  unsigned Side = Select.use_begin()->getOperandNo();
  if (!Side && !Reader->isCommutative())
    return Select;
  Constant *Identity = isa<GetElementPtrInst>(Reader)
                           ? Constant::getNullValue(Select.getType())
                           : ConstantExpr::getBinOpIdentity(
                                 Reader->getOpcode(), Select.getType(), true);
  for (unsigned Arm : {1, 2})
    if (Select.getOperand(Arm) == Identity) {
      std::array<Value *, 2> Values = {Reader->getOperand(1 - Side), Reader};
      auto *Outer = SelectInst::Create(Select.getCondition(), Values[Arm - 1],
                                       Values[2 - Arm], "",
                                       std::next(Reader->getIterator()));
      Outer->setDebugLoc(Reader->getDebugLoc());
      Reader->replaceUsesWithIf(
          Outer, [&](Use &Place) { return Place.getUser() != Outer; });
      Reader->setOperand(Side, Select.getOperand(3 - Arm));
      Select.eraseFromParent();
      return *Outer;
    }
  return Select;
}

static bool isCompound(const Value *Condition) {
  return match(Condition, m_LogicalOp());
}

static bool isSplitAnyway(const Value *Condition, const BasicBlock &Block) {
  const auto *I = dyn_cast<Instruction>(Condition);
  return !isCompound(Condition) ||
         (I->hasOneUse() && I->getParent() == &Block &&
          all_of(I->operands(), [&](const Value *Part) {
            return isSplitAnyway(Part, Block);
          }));
}

static bool isChoice(const Instruction &I) {
  return isa<SelectInst>(I) && !I.getType()->isIntegerTy(1) &&
         !I.getType()->isVectorTy();
}

static bool hasCompoundCondition(Instruction &I) {
  if (auto *Branch = dyn_cast<BranchInst>(&I))
    return Branch->isConditional() &&
           Branch->getSuccessor(0) != Branch->getSuccessor(1) &&
           !isSplitAnyway(Branch->getCondition(), *I.getParent());
  return (isChoice(I) ||
          (isa<ZExtInst, SExtInst>(I) && I.getType()->isIntegerTy())) &&
         isCompound(I.getOperand(0));
}

static void branchFor(ArrayRef<Instruction *> Places) {
  // First, so that those with one condition can share a branch.
  SmallVector<WeakVH> Taken;
  for (Instruction *I : Places) {
    if (isa<CastInst>(I)) {
      Type *Ty = I->getType();
      Instruction *Select = SelectInst::Create(
          I->getOperand(0),
          ConstantInt::getSigned(Ty, isa<SExtInst>(I) ? -1 : 1),
          ConstantInt::get(Ty, 0), "", I->getIterator());
      Select->setDebugLoc(I->getDebugLoc());
      I->replaceAllUsesWith(Select);
      std::exchange(I, Select)->eraseFromParent();
    }
    auto *Select = dyn_cast<SelectInst>(I);
    Taken.emplace_back(Select ? &unfoldIdentity(*Select) : I);
  }
  for (const WeakVH &Site : Taken)
    if (auto *Branch = dyn_cast_or_null<BranchInst>(Site))
      convert(*Branch);
    else if (Site)
      convert(findGroup(*cast<SelectInst>(Site)));
}

void Epiphany::branchForConditions(Function &F, Sites &Chosen) {
  branchFor(takeSites(F, Chosen, hasCompoundCondition));
}

void Epiphany::branchForSelects(Function &F, Sites &Chosen) {
  branchFor(takeSites(F, Chosen, [](Instruction &I) {
    return isChoice(I) && !hasCompoundCondition(I) &&
           (I.getType()->getScalarSizeInBits() > 32 ||
            any_of(drop_begin(I.operands()), [&](Value *V) {
              return isa<Constant>(V) || canSink(V, I);
            }));
  }));
}
