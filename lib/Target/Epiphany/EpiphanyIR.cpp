//===- EpiphanyIR.cpp - What all parts ask of IR --------------------------===//

#include "EpiphanyIR.h"
#include "EpiphanyPasses.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

const Function *Epiphany::getKnownBody(const GlobalValue &Callee) {
  if (!Callee.hasExactDefinition())
    return nullptr;
  if (const auto *Alias = dyn_cast<GlobalAlias>(&Callee)) {
    const auto *Target = dyn_cast<GlobalValue>(Alias->getAliasee());
    return Target ? getKnownBody(*Target) : nullptr;
  }
  const auto *F = dyn_cast<Function>(&Callee);
  return F && !F->hasFnAttribute(Attribute::Naked) &&
                 !F->hasFnAttribute(OpaqueBodyAttr)
             ? F
             : nullptr;
}

SmallVector<CallBase *> Epiphany::findAssembly(Function &F) {
  SmallVector<CallBase *> Statements;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->isInlineAsm())
      Statements.push_back(Call);
  return Statements;
}

/// `#pragma clang section` leaves attributes that only the object writer heeds.
static void makeSectionExplicit(GlobalVariable &Var) {
  if (!Var.hasImplicitSection() || Var.isDeclaration())
    return;
  StringRef Kind = Var.isConstant()                      ? "rodata-section"
                   : Var.getInitializer()->isNullValue() ? "bss-section"
                                                         : "data-section";
  if (!Var.hasSection() && !Var.hasCommonLinkage())
    Var.setSection(Var.getAttribute(Kind).getValueAsString());
  Var.setAttributes({});
}

void Epiphany::prepareForOptimizer(Module &M) {
  // LLVM takes any two symbols to differ, but a script or an alias in another
  // file can give them one address. This mark stops it from folding the test.
  for (GlobalObject &GO : M.global_objects())
    if (GO.isDeclaration() && !GO.getName().starts_with("llvm."))
      GO.setUnnamedAddr(GlobalValue::UnnamedAddr::Global);

  for (GlobalVariable &Var : M.globals()) {
    makeSectionExplicit(Var);
    // It holds what the host or an earlier run has left there.
    if (Var.hasInitializer() && isa<UndefValue>(Var.getInitializer()))
      Var.setExternallyInitialized(true);
  }

  // LLVM would run constructors now. They must run at each start, after those
  // of other files, and see what the host has written.
  if (GlobalVariable *Constructors = M.getNamedGlobal("llvm.global_ctors"))
    Constructors->setExternallyInitialized(true);

  for (Function &F : M)
    holdInterruptsInBody(F);
}
