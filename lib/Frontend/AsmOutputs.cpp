//===- AsmOutputs.cpp - Write-only operands that are read -----------------===//
//
// `movt` and conditional moves keep part or all of their destination, yet old
// programs declare it write-only:
//
//   asm("mov %0, #1" : "=r"(x));  asm("movt %0, #2" : "=r"(x));
//
// That works because GCC at -O0 picks the same register each time. Here "=r"
// becomes "+r", which costs a load and changes no correct program.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Lowering.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

/// The local variable that receives output number Index of Call, if any.
static AllocaInst *findVariable(CallInst &Call, unsigned Index) {
  for (User *Next : Call.users()) {
    if (auto *Part = dyn_cast<ExtractValueInst>(Next)) {
      if (Part->getIndices()[0] != Index || !Part->hasOneUse())
        continue;
      Next = Part->user_back();
    }
    if (auto *Store = dyn_cast<StoreInst>(Next))
      return dyn_cast<AllocaInst>(Store->getPointerOperand());
  }
  return nullptr;
}

static void presetOutputs(CallInst &Call) {
  const auto &Asm = *cast<InlineAsm>(Call.getCalledOperand());
  SmallVector<StringRef> Written;
  Asm.getConstraintString().split(Written, ',');
  SmallVector<std::string> Constraints(Written.begin(), Written.end());
  SmallVector<Value *> Inputs(Call.args());
  IRBuilder<> Builder(&Call);

  // New inputs go last, so that the operands keep their numbers.
  size_t End = count_if(Written, [](StringRef C) { return C.front() != '~'; });
  unsigned Result = 0;
  for (auto [Index, Operand] : enumerate(Asm.ParseConstraints())) {
    if (Operand.Type != InlineAsm::isOutput || Operand.isIndirect)
      continue;
    AllocaInst *Variable = findVariable(Call, Result);
    Type *Kind = Call.getType()->isStructTy()
                     ? Call.getType()->getStructElementType(Result)
                     : Call.getType();
    ++Result;
    if (!Variable || Operand.hasMatchingInput() ||
        !is_contained({"=r", "=&r"}, Written[Index]))
      continue;
    Inputs.push_back(Builder.CreateLoad(Kind, Variable));
    Constraints.insert(Constraints.begin() + End++, utostr(Index));
  }
  if (Inputs.size() == Call.arg_size())
    return;

  SmallVector<Type *> Types(map_range(Inputs, std::mem_fn(&Value::getType)));
  CallInst *Preset = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Call.getType(), Types, false),
                     Asm.getAsmString(), join(Constraints, ","),
                     Asm.hasSideEffects()),
      Inputs);
  Preset->setAttributes(Call.getAttributes());
  Preset->copyMetadata(Call);
  Call.replaceAllUsesWith(Preset);
  Call.eraseFromParent();
}

void eze::presetAsmOutputs(Module &M) {
  for (Function &F : M) {
    if (!F.hasOptNone())
      continue;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Call = dyn_cast<CallInst>(&I))
        if (Call->isInlineAsm() && !Call->getType()->isVoidTy())
          presetOutputs(*Call);
  }
}
