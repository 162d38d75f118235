//===- ArrayLoops.cpp - Whether data should leave the code's bank ---------===//

#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace eze::ld {

static bool accessesArray(const Instruction &I) {
  const Value *Address = getLoadStorePointerOperand(&I);
  return Address && !isa<Constant>(Address) &&
         !isa<AllocaInst>(getUnderlyingObject(Address));
}

static bool hasFastArrayLoop(const Function &F) {
  if (F.isDeclaration() || F.hasOptSize() || F.hasOptNone())
    return false;
  for (auto Part = scc_begin(&F); !Part.isAtEnd(); ++Part)
    if (Part.hasCycle() && any_of(*Part, [](const BasicBlock *Block) {
          return any_of(*Block, accessesArray);
        }))
      return true;
  return false;
}

/// Such as a mailbox at 0x2000, where the program counts on finding no data.
static bool isFixedLocalAddress(const Constant &C) {
  const auto *Cast = dyn_cast<ConstantExpr>(&C);
  if (!Cast || Cast->getOpcode() != Instruction::IntToPtr)
    return false;
  const auto *Address = dyn_cast<ConstantInt>(Cast->getOperand(0));
  uint32_t Value = Address ? Address->getLimitedValue() : 0;
  return !isInDram(Value) && offsetOf(Value) >= BankSize &&
         offsetOf(Value) < ChipLocalMemory;
}

bool wantsBanksApart(const LTOUnit &U) {
  return !U.isOff(Switch::Banks) && any_of(U.M, hasFastArrayLoop) &&
         !anyConstant(U.M, isFixedLocalAddress);
}

} // namespace eze::ld
