//===- EpiphanyInterrupts.cpp - The attribute disinterrupt ----------------===//
//
// Such a function turns interrupts off itself, and on again if they were on, so
// that a call through a pointer is as safe as any. GCC's functions, and those
// of format 1's first release, leave that to the caller. So a call is wrapped
// too, unless the callee's body is known.
//
// Both are inline assembly that clobbers memory, which no pass moves an access
// across.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::Epiphany;

static constexpr StringLiteral Hold = "movfs $0,status\n\tgid";
/// STATUS bit 1 says that interrupts were off.
static constexpr StringLiteral Release =
    "lsl $0,$1,#30\n\tblt .Lheld${:uid}\n\tgie\n.Lheld${:uid}:";

/// Returns STATUS as it was.
static Value *emitHold(BasicBlock::iterator Before) {
  IRBuilder<> Builder(Before->getParent(), Before);
  return Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Builder.getInt32Ty(), false), Hold,
                     "=r,~{memory}", /*hasSideEffects=*/true));
}

static void emitRelease(Value *Status, BasicBlock::iterator Before) {
  IRBuilder<> Builder(Before->getParent(), Before);
  Type *Word = Status->getType();
  Builder.CreateCall(InlineAsm::get(FunctionType::get(Word, Word, false),
                                    Release, "=r,r,~{cc},~{memory}",
                                    /*hasSideEffects=*/true),
                     Status);
}

/// A handler is entered with interrupts off, and merely leaves them so.
static bool mustHoldItself(const Function &F) {
  return F.hasFnAttribute(Attr::DisInterrupt) && !F.isDeclaration() &&
         !F.hasFnAttribute(Attribute::Naked) && !isInterruptHandler(F);
}

void Epiphany::holdInterruptsInBody(Function &F) {
  if (!mustHoldItself(F) || F.hasFnAttribute(Attr::HoldsInterrupts))
    return;
  F.addFnAttr(Attr::HoldsInterrupts);
  // These were inferred from the body as it was.
  F.removeFnAttr(Attribute::Memory);
  F.removeFnAttr(Attribute::Speculatable);
  Value *Status = emitHold(F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (BasicBlock &Block : F) {
    if (CallInst *Tail = Block.getTerminatingMustTailCall())
      Tail->setTailCallKind(CallInst::TCK_None);
    if (isa<ReturnInst>(Block.getTerminator()))
      emitRelease(Status, Block.getTerminator()->getIterator());
  }
}

void Epiphany::holdInterruptsInCalls(Function &F) {
  if (F.hasFnAttribute(Attr::DisInterrupt))
    return;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<CallInst>(&I);
    const auto *Callee =
        Call ? dyn_cast<Function>(Call->getCalledOperand()) : nullptr;
    if (!Callee || !Callee->hasFnAttribute(Attr::DisInterrupt) ||
        (getKnownBody(*Callee) && mustHoldItself(*Callee)))
      continue;
    Call->setTailCallKind(CallInst::TCK_None);
    emitRelease(emitHold(Call->getIterator()), std::next(Call->getIterator()));
  }
}

bool Epiphany::holdsInterruptsThroughout(const Function &F) {
  return F.hasFnAttribute(Attr::HoldsInterrupts) &&
         all_of(instructions(F), [](const Instruction &I) {
           const auto *Call = dyn_cast<CallBase>(&I);
           const auto *Asm =
               Call ? dyn_cast<InlineAsm>(Call->getCalledOperand()) : nullptr;
           return !Asm || is_contained({Hold, Release}, Asm->getAsmString());
         });
}
