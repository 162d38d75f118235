//===- FastMemory.cpp - Fill and copy in double words ---------------------===//
//
// libc's memset and memcpy are written for size. Code that is optimised for
// speed calls larger ones, for what selection will not do inline.
//
//===----------------------------------------------------------------------===//

#include "Passes/LoopPass.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

#define DEBUG_TYPE "eze-fast-memory"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRedirected, "calls of the fast memset and memcpy");

namespace {
struct FastMemory : FunctionPass {
  static inline char ID = 0;
  FastMemory() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override;
};

const RegisterPass<FastMemory> Registered(DEBUG_TYPE,
                                          "Epiphany fast memory routines");
} // namespace

static bool becomesCall(const MemIntrinsic &I) {
  if (I.isVolatile() || I.isForceInlined() || isa<MemMoveInst>(I) ||
      !I.getLength()->getType()->isIntegerTy(32))
    return false;
  Align Piece = std::min(I.getDestAlign().valueOrOne(), Align(4));
  if (const auto *Copy = dyn_cast<MemCpyInst>(&I))
    Piece = std::min(Piece, Copy->getSourceAlign().valueOrOne());
  std::optional<APInt> Length = I.getLengthInBytes();
  return !Length || Length->ugt(MaxInlineStores * Piece.value());
}

bool FastMemory::runOnFunction(Function &F) {
  if (skipFunction(F) || getGoal(F) != Goal::Speed ||
      !isPassEnabled(F, DEBUG_TYPE))
    return false;
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Old = dyn_cast<MemIntrinsic>(&I);
    if (!Old || !becomesCall(*Old))
      continue;
    NumRedirected.note(I);
    IRBuilder<> Builder(Old);
    bool Fills = isa<MemSetInst>(Old);
    Value *Source = Old->getArgOperand(1);
    if (Fills)
      Source = Builder.CreateZExt(Source, Builder.getInt32Ty());
    Builder.CreateCall(F.getParent()->getOrInsertFunction(
                           Fills ? "__eze_fast_memset" : "__eze_fast_memcpy",
                           Builder.getVoidTy(), Builder.getPtrTy(),
                           Source->getType(), Builder.getInt32Ty()),
                       {Old->getRawDest(), Source, Old->getLength()});
    Old->eraseFromParent();
    Changed = true;
  }
  return Changed;
}
