//===- Calls.cpp - Who may call whom --------------------------------------===//

#include "Link/Fit/Calls.h"
#include "EpiphanyInterface.h"
#include "Link/SectionNames.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace eze::ld {

bool mayCallMath(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return I.getOpcode() == Instruction::FRem;
  return any_of(Call->args(),
                [](const Use &Arg) {
                  return Arg->getType()->isFPOrFPVectorTy();
                }) &&
         !is_contained({Intrinsic::fabs, Intrinsic::copysign,
                        Intrinsic::fmuladd, Intrinsic::is_fpclass},
                       Call->getIntrinsicID());
}

/// The functions that an object with a vector or an rti names. Its handler is
/// not in the module, so any of them may be that handler's callee.
static StringSet<> findCalleesOfNativeHandlers(const LTOUnit &U) {
  StringSet<> Names;
  for (const std::unique_ptr<ObjectFile> &File : U.First.Files) {
    if (U.Replaced.contains(File->Origin) ||
        none_of(File->Sections, [](const InputSection &Section) {
          const Vector *V = findVector(Section.Name);
          return (V && V->Address != 0) ||
                 (Section.isCode() && !Section.Origin->IsRuntime &&
                  !isStartStep(Section.Name) &&
                  Section.Data.contains("\xD2\x01"));
        }))
      continue;
    for (const Symbol &Sym : File->Symbols)
      if (Sym.Kind == Symbol::Undefined && Sym.Name != U.Opts.mangle("main"))
        Names.insert(Sym.Name);
  }
  return Names;
}

SmallVector<Function *> findHandlers(LTOUnit &U) {
  StringSet<> Named = findCalleesOfNativeHandlers(U);
  SmallVector<Function *> Handlers;
  for (Function &F : U.M)
    if (F.hasFnAttribute(Epiphany::Attr::Interrupt) ||
        Named.contains(U.getSymbolName(F)))
      Handlers.push_back(&F);
  return Handlers;
}

SetVector<Function *> findCallees(Module &M, ArrayRef<Function *> Callers) {
  SetVector<Function *> Reached;
  auto ReachAll = [&](function_ref<bool(const Function &)> MayBeCalled) {
    for (Function &F : M)
      if (MayBeCalled(F))
        Reached.insert(&F);
  };
  // Null stands for libm.
  DenseSet<FunctionType *> Called;
  auto Visit = [&](Function *Caller) {
    for (Instruction &I : instructions(Caller)) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (mayCallMath(I) && Called.insert(nullptr).second)
        ReachAll([](const Function &F) {
          return !F.hasLocalLinkage() && !F.arg_empty() &&
                 F.getArg(0)->getType()->isFloatingPointTy();
        });
      if (!Call || Call->isInlineAsm())
        continue;
      if (auto *Callee = dyn_cast<Function>(
              Call->getCalledOperand()->stripPointerCastsAndAliases()))
        Reached.insert(Callee);
      else if (Called.insert(Call->getFunctionType()).second)
        ReachAll([&](const Function &F) {
          return F.getFunctionType() == Call->getFunctionType() &&
                 F.hasAddressTaken(nullptr, false, true,
                                   /*IgnoreLLVMUsed=*/true);
        });
    }
  };
  for_each(Callers, Visit);
  for (size_t Next = 0; Next != Reached.size(); ++Next)
    Visit(Reached[Next]);
  return Reached;
}

} // namespace eze::ld
