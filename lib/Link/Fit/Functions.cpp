//===- Functions.cpp - Functions outside the core -------------------------===//
//
// A cached function is reached through its entry, or through the stub before
// that, which serves as its address. ABI/Fit.h has the tables.
//
//===----------------------------------------------------------------------===//

#include "AsmParser/EpiphanyAsmEffects.h"
#include "EpiphanyInterface.h"
#include "Link/Fit/Calls.h"
#include "Link/Fit/Steps.h"
#include "Link/SectionNames.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace eze::ld {

std::string getEntryName(size_t Rank) {
  return "__eze_entry." + std::to_string(Rank);
}

/// The runtime's assembly calls no C, so that a call of it needs no manager.
/// But setjmp returns again, after any number of other calls.
static bool isLeafOfRuntime(const LTOUnit &U, const Function &F) {
  const Symbol *Sym = U.findSymbol(F);
  return Sym && Sym->File && Sym->Origin->IsRuntime &&
         Sym->File->Bitcode.empty() &&
         !F.getName().starts_with("__eze_cache") &&
         !F.hasFnAttribute(Attribute::ReturnsTwice);
}

static bool callsUnknownCode(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->isInlineAsm())
    return mayCallMath(I) || (Call && !isa<Function>(Call->getCalledOperand()));
  AsmEffects Effects = readAssembly(*Call);
  return Effects.Leaves || Effects.IsOpaque;
}

static void markEvicting(LTOUnit &U) {
  SmallSetVector<Function *, 16> Evicting;
  for (Function &F : U.M)
    if (F.isDeclaration()
            ? !F.isIntrinsic() && !isLeafOfRuntime(U, F)
            : F.isInterposable() || any_of(instructions(F), callsUnknownCode))
      Evicting.insert(&F);
  for (size_t Next = 0; Next != Evicting.size(); ++Next) {
    Evicting[Next]->addFnAttr(Attr::MayEvict);
    for (Use &Place : Evicting[Next]->uses())
      if (auto *Call = dyn_cast<CallBase>(Place.getUser());
          Call && Call->isCallee(&Place))
        Evicting.insert(Call->getFunction());
  }
}

static Function *declareLike(Function &F, const Twine &Name) {
  Function *Twin = Function::Create(
      F.getFunctionType(), GlobalValue::ExternalLinkage, Name, F.getParent());
  Twin->setCallingConv(F.getCallingConv());
  Twin->setAttributes(F.getAttributes());
  Twin->removeFnAttr(Attr::CacheEntry);
  Twin->removeFnAttr(Attr::LongCall);
  return Twin;
}

/// Returns the stub's symbol, or nothing if only cached code calls \p F.
static std::string redirectUses(LTOUnit &U, Function &F, size_t Rank) {
  Function *Entry = declareLike(F, getEntryName(Rank));
  Function *Stub = declareLike(F, "__eze_stub." + Twine(Rank));
  declareSymbol(U, U.getSymbolName(*Entry));
  bool IsExported = !F.hasLocalLinkage();
  if (IsExported) {
    // The body keeps the name too, as a local symbol.
    std::string Body = addOrigin(F.getName(), *U.findSymbol(F)->Origin);
    Stub->takeName(&F);
    F.setName(Body);
    F.setLinkage(GlobalValue::InternalLinkage);
  }
  F.replaceAllUsesWith(Stub);
  Stub->replaceUsesWithIf(Entry, [&](Use &Place) {
    const auto *Call = dyn_cast<CallBase>(Place.getUser());
    return Call && Call->isCallee(&Place) && !IsExported &&
           Call->getFunction()->hasFnAttribute(Attr::CacheEntry);
  });
  // The entry's address is in the body's prologue, if nowhere else.
  appendToCompilerUsed(U.M, {&F, Entry});
  Stub->removeDeadConstantUsers();
  if (Stub->use_empty() && !IsExported)
    return "";
  declareSymbol(U, U.getSymbolName(*Stub));
  return U.getSymbolName(*Stub);
}

std::vector<std::string> cacheFunctions(LTOUnit &U,
                                        ArrayRef<Function *> Functions) {
  for (auto [Rank, F] : enumerate(Functions)) {
    F->addFnAttr(Attr::CacheEntry, getEntryName(Rank));
    F->setSection(getRankedSection(CachedSection, Rank));
    F->setComdat(nullptr);
    // These would hold addresses within the function, or share its code.
    F->addFnAttr("no-jump-tables", "true");
    for (StringRef Pass : {"hardware-loops", "outliner"})
      F->addFnAttr((Attr::PassOffPrefix + Pass).str());
  }
  std::vector<std::string> Stubs;
  for (auto [Rank, F] : enumerate(Functions))
    Stubs.push_back(redirectUses(U, *F, Rank));
  markEvicting(U);
  for (StringRef Name : {MissSymbol, RelaySymbol})
    declareSymbol(U, U.Opts.mangle(Name));
  return Stubs;
}

} // namespace eze::ld
