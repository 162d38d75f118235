//===- Internalize.cpp - Decide what the optimiser may touch --------------===//
//
// Everything becomes local, except what is reached behind the compiler's back:
//
//   - symbols that native code, the script or code generation names;
//   - data in a named section, and code that the hardware or the host enters;
//   - writable variables that are not static, if live code names them, since
//     the host and other cores may read and write those;
//   - functions compiled with -O0, and the variables that they name.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "Link/SectionNames.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace eze::ld {

static bool isReachedUnnamed(const GlobalValue &GV) {
  const auto *F = dyn_cast<Function>(&GV);
  if (!F)
    return isa<GlobalVariable>(GV) && GV.hasSection();
  if (!F->getFnAttribute(Epiphany::Attr::Interrupt).getValueAsString().empty())
    return true;
  StringRef Section = F->getSection();
  takeOrigin(Section);
  return isEnteredUnnamed(Section) ||
         (F->hasSection() && !isOrdinary(Section) && !F->hasLocalLinkage());
}

static bool mustBeKept(const LTOUnit &U, const GlobalValue &GV) {
  if (isReachedUnnamed(GV))
    return true;
  if (GV.hasLocalLinkage())
    return false;
  const Symbol &Sym = *U.findSymbol(GV);
  return GV.isInterposable() || (Sym.Section && Sym.Section->IsKept) ||
         (U.First.keepsEverything() && !Sym.Origin->IsRuntime);
}

static bool isUsedByUnoptimizedCode(const Value &V) {
  return any_of(V.users(), [](const User *Next) {
    if (const auto *I = dyn_cast<Instruction>(Next))
      return I->getFunction()->hasOptNone();
    return isa<ConstantExpr>(Next) && isUsedByUnoptimizedCode(*Next);
  });
}

static bool isUnoptimized(const GlobalValue &GV) {
  if (const auto *F = dyn_cast<Function>(&GV))
    return F->hasOptNone();
  return !GV.hasPrivateLinkage() && isUsedByUnoptimizedCode(GV);
}

static bool isSharedWithHost(const LTOUnit &U, const GlobalValue &GV) {
  const auto *Var = dyn_cast<GlobalVariable>(&GV);
  return Var && !Var->isConstant() &&
         !U.findSymbol(GV)->Origin->isStandardLibrary();
}

static void foldMissingWeakSymbols(LTOUnit &U) {
  for (GlobalValue &GV : U.M.global_values()) {
    const Symbol *Sym =
        GV.hasExternalWeakLinkage() ? U.findSymbol(GV) : nullptr;
    if (Sym && !Sym->isDefined() && Sym->isWeak())
      GV.replaceUsesWithIf(
          Constant::getNullValue(GV.getType()),
          [](Use &Place) { return !isa<GlobalAlias>(Place.getUser()); });
  }
}

/// Returns what has been made local. What is dropped later becomes null.
static std::vector<WeakVH> makeLocal(LTOUnit &U, const StringSet<> &Exports) {
  SmallVector<GlobalValue *> Used, Kept;
  collectUsedGlobalVariables(U.M, Used, /*CompilerUsed=*/false);
  collectUsedGlobalVariables(U.M, Used, /*CompilerUsed=*/true);
  DenseSet<GlobalValue *> IsUsed(Used.begin(), Used.end());

  std::vector<WeakVH> Hidden;
  for (GlobalValue &GV : U.M.global_values()) {
    if (!isDefinition(GV))
      continue;
    if (IsUsed.contains(&GV) || mustBeKept(U, GV)) {
      Kept.push_back(&GV);
    } else if (!GV.hasLocalLinkage() &&
               !Exports.contains(U.getSymbolName(GV))) {
      GV.setLinkage(GlobalValue::InternalLinkage);
      Hidden.emplace_back(&GV);
    }
  }
  appendToCompilerUsed(U.M, Kept);
  return Hidden;
}

void internalize(LTOUnit &U, const StringSet<> &Exports) {
  foldMissingWeakSymbols(U);
  std::vector<WeakVH> Hidden = makeLocal(U, Exports);
  dropUnused(U.M);

  // Only now is it known what live code names.
  for (Value *Survivor : Hidden)
    if (auto *GV = cast_or_null<GlobalValue>(Survivor))
      if (isUnoptimized(*GV) || isSharedWithHost(U, *GV))
        GV->setLinkage(GlobalValue::ExternalLinkage);
  SmallVector<GlobalValue *> Unoptimized;
  for (GlobalValue &GV : U.M.global_values())
    if (GV.hasLocalLinkage() && isUnoptimized(GV))
      Unoptimized.push_back(&GV);
  appendToCompilerUsed(U.M, Unoptimized);

  // The loader and the host write after the link, and before constructors run.
  for (GlobalVariable &Var : U.M.globals())
    if (isDefinition(Var) &&
        (Var.hasSection() || (!Var.hasLocalLinkage() && !Var.isConstant())))
      Var.setExternallyInitialized(true);
}

} // namespace eze::ld
