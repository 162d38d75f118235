//===- Ladders.cpp - Roll a ladder of shifts into a loop ------------------===//
//
// Parity, a Gray code's inverse and rounding up to a power of two each combine
// a word with itself shifted by 1, 2, 4, 8 and 16. A loop is half the bytes:
//
//      mov r1,#16
//   1: lsr r2,r0,r1 ; orr r0,r0,r2
//      lsr r1,r1,#1 ; bne 1b
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

namespace {
struct Ladder {
  Value *Start;
  /// The distances, each a bit.
  uint32_t Distances = 0;
  unsigned Shift = 0;
};
} // namespace

/// Steps of one kind commute, so their order does not matter.
static Ladder findLadder(Instruction &Last) {
  Ladder Found{&Last};
  if (!Last.isBitwiseLogicOp() || !Last.getType()->isIntegerTy(32))
    return Found;
  for (Value *Before = nullptr;; Found.Start = Before) {
    Instruction *Shifted = nullptr;
    uint64_t Distance = 0;
    if ((Found.Start != &Last && !Found.Start->hasNUses(2)) ||
        !match(Found.Start,
               m_c_BinOp(Last.getOpcode(),
                         m_Instruction(Shifted, m_OneUse(m_LogicalShift(
                                                    m_Value(Before),
                                                    m_ConstantInt(Distance)))),
                         m_Deferred(Before))) ||
        Distance >= 32 || !isPowerOf2_32(Distance) ||
        Found.Distances & Distance ||
        (Found.Shift && Found.Shift != Shifted->getOpcode()))
      return Found;
    Found.Distances |= Distance;
    Found.Shift = Shifted->getOpcode();
  }
}

void Epiphany::rollLadders(Function &F, Sites &Chosen) {
  auto IsSite = [](Instruction &I) { return findLadder(I).Distances == 31; };
  for (const WeakVH &Site :
       to_vector_of<WeakVH>(takeSites(F, Chosen, IsSite))) {
    auto *Last = cast_or_null<Instruction>(Site);
    if (!Last || !IsSite(*Last))
      continue;
    Ladder Steps = findLadder(*Last);
    BasicBlock *Before = Last->getParent(),
               *Loop = Before->splitBasicBlock(Last),
               *After = Loop->splitBasicBlock(Last);
    Loop->getTerminator()->eraseFromParent();
    IRBuilder<> Builder(Loop);
    Builder.SetCurrentDebugLocation(Last->getDebugLoc());
    PHINode *Bits = addPhi(Builder, Steps.Start, Before),
            *Distance = addPhi(Builder, Builder.getInt32(16), Before);
    Value *Next = Builder.CreateBinOp(
        Instruction::BinaryOps(Last->getOpcode()), Bits,
        Builder.CreateBinOp(Instruction::BinaryOps(Steps.Shift), Bits,
                            Distance));
    Value *Half = Builder.CreateLShr(Distance, 1);
    Builder.CreateCondBr(Builder.CreateIsNull(Half), After, Loop);
    Bits->addIncoming(Next, Loop);
    Distance->addIncoming(Half, Loop);
    Last->replaceAllUsesWith(Next);
    RecursivelyDeleteTriviallyDeadInstructions(Last);
  }
}
