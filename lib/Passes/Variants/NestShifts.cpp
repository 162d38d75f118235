//===- NestShifts.cpp - Pack fields in one register -----------------------===//
//
// LLVM shifts each field to its final place, which takes a register for each.
// Shifting the sum instead takes one, and no more instructions:
//
//   lsl r0,r4,#26               lsl r0,r4,#6
//   lsl r1,r5,#20       =>      orr r0,r0,r5
//   orr r0,r0,r1                lsl r0,r0,#20
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

namespace {
struct Field {
  Value *Bits;
  uint64_t Shift;
};
} // namespace

static bool isJoin(const Value &V) {
  return V.getType()->isIntegerTy(32) &&
         match(&V, m_CombineOr(m_Or(m_Value(), m_Value()),
                               m_CombineOr(m_Add(m_Value(), m_Value()),
                                           m_Xor(m_Value(), m_Value()))));
}

static bool continuesIn(const Value &V, const User &Outer) {
  return V.hasOneUse() && isJoin(V) &&
         Operator::getOpcode(&V) == Operator::getOpcode(&Outer);
}

static void findFields(Instruction &Join, SmallVectorImpl<Field> &Fields) {
  for (Value *Part : Join.operands()) {
    Field Next{};
    if (continuesIn(*Part, Join))
      findFields(*cast<Instruction>(Part), Fields);
    else if (match(Part, m_OneUse(m_Shl(m_Value(Next.Bits),
                                        m_ConstantInt(Next.Shift)))) &&
             Next.Shift < 32)
      Fields.push_back(Next);
    else
      Fields.push_back({Part, 0});
  }
}

void Epiphany::nestShifts(Function &F, Sites &Chosen) {
  auto IsSite = [](Instruction &I) {
    if (!isJoin(I) || (I.hasOneUse() && continuesIn(I, *I.user_back())))
      return false;
    SmallVector<Field> Fields;
    findFields(I, Fields);
    return count_if(Fields, [](const Field &Part) { return Part.Shift; }) > 1;
  };
  for (Instruction *Join : takeSites(F, Chosen, IsSite)) {
    SmallVector<Field> Fields;
    findFields(*Join, Fields);
    stable_sort(Fields, [](const Field &A, const Field &B) {
      return A.Shift > B.Shift;
    });
    IRBuilder<> Builder(Join);
    auto Shift = [&](Value *V, uint64_t By) {
      return By ? Builder.CreateShl(V, By) : V;
    };
    Value *Packed = Fields.front().Bits;
    for (auto [Upper, Lower] : zip(Fields, drop_begin(Fields)))
      Packed = Builder.CreateBinOp(Instruction::BinaryOps(Join->getOpcode()),
                                   Shift(Packed, Upper.Shift - Lower.Shift),
                                   Lower.Bits);
    Join->replaceAllUsesWith(Shift(Packed, Fields.back().Shift));
    RecursivelyDeleteTriviallyDeadInstructions(Join);
  }
}
