//===- LoopRotation.cpp - Test at the bottom, where that is free ----------===//
//
// A loop that tests at its top needs a branch back as well. LLVM leaves it so
// for size, since testing at the bottom takes a copy of the test in front. But
// where the first test's outcome is known, that copy is nothing:
//
//      mov r0,#0
//   1: sub r1,r0,#16              mov r0,#0
//      beq 2f               =>  1: ...
//      ...                        sub r1,r0,#16
//      b 1b                       bne 1b
//
// That saves 2 bytes, and one instruction in every iteration.
//
//===----------------------------------------------------------------------===//

#include "LoopPass.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Transforms/Utils/LoopRotationUtils.h"

#define DEBUG_TYPE "eze-loop-rotation"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRotated, "loops made to test at the bottom");

/// Whether the header, on entry, computes nothing and goes on into the loop.
static bool isSurelyEntered(const Loop &L, const SimplifyQuery &Query) {
  BasicBlock &Header = *L.getHeader();
  auto *Branch = dyn_cast<BranchInst>(Header.getTerminator());
  if (!Branch || !L.isLoopExiting(&Header) || L.isLoopExiting(L.getLoopLatch()))
    return false;
  DenseMap<Value *, Value *> OnEntry;
  for (Instruction &I : drop_end(Header)) {
    if (auto *Phi = dyn_cast<PHINode>(&I)) {
      OnEntry[Phi] = Phi->getIncomingValueForBlock(L.getLoopPreheader());
      continue;
    }
    auto Operands = map_to_vector(I.operand_values(), [&](Value *Operand) {
      return OnEntry.lookup_or(Operand, Operand);
    });
    Value *Known = I.mayReadOrWriteMemory() || I.mayHaveSideEffects()
                       ? nullptr
                       : simplifyInstructionWithOperands(&I, Operands, Query);
    if (!Known)
      return false;
    OnEntry[&I] = Known;
  }
  auto *Outcome =
      dyn_cast_or_null<ConstantInt>(OnEntry.lookup(Branch->getCondition()));
  return Outcome && L.contains(Branch->getSuccessor(Outcome->isZero()));
}

static bool rotateIfFree(Loop &L, LoopContext &Context) {
  SimplifyQuery Query(Context.F.getDataLayout(), &Context.TLI, &Context.DT,
                      &Context.AC, L.getLoopPreheader()->getTerminator());
  if (!isSurelyEntered(L, Query) ||
      !LoopRotation(&L, &Context.LI, &Context.TTI, &Context.AC, &Context.DT,
                    &Context.SE, nullptr, Query, /*RotationOnly=*/true,
                    /*Threshold=*/~0U, /*IsUtilMode=*/true))
    return false;
  NumRotated.note(*L.getHeader());
  return true;
}

static const RegisterPass<Epiphany::LoopPass<rotateIfFree, Goal::Size>>
    Registered(DEBUG_TYPE, "Epiphany loop rotation");
