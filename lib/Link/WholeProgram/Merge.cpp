//===- Merge.cpp - Join the objects' bitcode ------------------------------===//
//
// The first link has decided every symbol already. So each definition that lost
// becomes a declaration, each that won becomes strong, and LLVM has no
// choices left to make.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Linker/IRMover.h"

using namespace llvm;

namespace eze::ld {

static bool wantsBitcode(const Options &Opts, const ObjectFile &File) {
  if (File.Bitcode.empty())
    return false;
  // The runtime is built for one mode and prefix, and recompiled for any other.
  bool IsOtherDialect =
      Opts.LeadingUnderscore ||
      Opts.Mode.value_or(FpuMode::RoundNearest) != FpuMode::RoundNearest;
  return Opts.WholeProgram || (File.Origin->IsRuntime && IsOtherDialect);
}

static Expected<std::unique_ptr<Module>> parseBitcode(const ObjectFile &File,
                                                      LLVMContext &Context) {
  Expected<std::unique_ptr<Module>> Source =
      parseBitcodeFile({File.Bitcode, File.Origin->Name}, Context);
  if (!Source)
    return Source;
  auto *Format = mdconst::dyn_extract_or_null<ConstantInt>(
      (*Source)->getModuleFlag(elf::FormatFlag));
  if (Format && Format->getValue().ugt(elf::FormatVersion))
    return makeError("it is from a later release of eze");
  return Source;
}

/// Null if the object is to be linked as native code.
static std::unique_ptr<Module> readBitcode(LTOUnit &U, const ObjectFile &File) {
  Expected<std::unique_ptr<Module>> Source = parseBitcode(File, U.Context);
  if (!Source) {
    std::string Message = File.Origin->describe() +
                          ": using the native code, since the bitcode cannot "
                          "be read: " +
                          toString(Source.takeError());
    if (!is_contained(U.First.Task.Warnings, Message))
      U.First.Task.Warnings.push_back(Message);
    return nullptr;
  }
  return canRecompile(U, **Source, File) ? std::move(*Source) : nullptr;
}

static FpuMode getFpuMode(const Function &F) {
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  return Features.contains(Epiphany::Feature::FPTruncate) ? FpuMode::Truncate
         : Features.contains(Epiphany::Feature::FPInt)    ? FpuMode::Integer
         : Features.contains(Epiphany::Feature::FPCaller)
             ? FpuMode::Caller
             : FpuMode::RoundNearest;
}

static void noteHelpers(LTOUnit &U, const Module &Source,
                        const ObjectFile &File) {
  StringSet<> Called;
  for (const GlobalValue &GV : Source.global_values())
    if (!GV.use_empty())
      Called.insert(U.getSymbolName(GV));
  for (const Symbol &Sym : File.Symbols)
    if (Sym.Kind == Symbol::Undefined && !Called.contains(Sym.Name))
      U.Helpers.insert(Sym.Name);
}

/// Sends the users of a definition that lost to the one that won. An alias
/// keeps the old body, as it does in native code.
static void yieldToWinner(LTOUnit &U, GlobalValue &Loser) {
  // A vector names the symbol, and not the body.
  if (auto *F = dyn_cast<Function>(&Loser);
      F && F->hasFnAttribute(Epiphany::Attr::Interrupt)) {
    if (!F->hasAvailableExternallyLinkage())
      U.InheritedVectors.emplace_back(
          F->getName(),
          F->getFnAttribute(Epiphany::Attr::Interrupt).getValueAsString());
    F->addFnAttr(Epiphany::Attr::Interrupt);
  }

  Module &Source = *Loser.getParent();
  GlobalValue *Declaration = nullptr;
  if (auto *Type = dyn_cast<FunctionType>(Loser.getValueType()))
    Declaration =
        Function::Create(Type, GlobalValue::ExternalLinkage, "", Source);
  else
    Declaration = new GlobalVariable(Source, Loser.getValueType(), false,
                                     GlobalValue::ExternalLinkage, nullptr);
  Declaration->takeName(&Loser);
  Loser.replaceUsesWithIf(Declaration, [](Use &Place) {
    return !isa<GlobalAlias>(Place.getUser());
  });
  Loser.setLinkage(GlobalValue::PrivateLinkage);
}

static void applyResolution(LTOUnit &U, GlobalValue &GV,
                            const ObjectFile &File) {
  const Symbol *Winner = U.findSymbol(GV);
  if (GV.hasAvailableExternallyLinkage() || Winner->File != &File)
    return yieldToWinner(U, GV);
  if (GV.hasCommonLinkage() && Winner->Section)
    cast<GlobalVariable>(GV).setAlignment(Align(Winner->Section->Alignment));
  // The script's value will replace this definition.
  GV.setLinkage(U.First.Map.Assigned.contains(Winner->Name)
                    ? GlobalValue::WeakAnyLinkage
                    : GlobalValue::ExternalLinkage);
}

/// As for native code, a file that defines the symbol keeps its own.
static void wrapReferences(const Options &Opts, Module &Source) {
  for (const std::string &Name : Opts.Wrapped) {
    GlobalValue *Named = Source.getNamedValue(Name);
    if (!Named || !Named->isDeclarationForLinker())
      continue;
    if (auto *F = dyn_cast<Function>(Named); F && !F->isDeclaration())
      F->deleteBody();
    // What is known of the function need not hold for its wrapper.
    for (User *Taker : Named->users())
      if (auto *Call = dyn_cast<CallBase>(Taker);
          Call && Call->getCalledOperand() == Named) {
        Call->addFnAttr(Attribute::NoBuiltin);
        Call->removeFnAttr(Attribute::AllocSize);
        Call->removeFnAttr(Attribute::Memory);
      }
    if (GlobalValue *Wrapper = Source.getNamedValue("__wrap_" + Name)) {
      Named->replaceAllUsesWith(Wrapper);
      Named->eraseFromParent();
    } else {
      Named->setName("__wrap_" + Name);
    }
  }
}

/// What the module does not define is left for the next link to find.
static void resolveRealSymbols(LTOUnit &U) {
  for (const std::string &Name : U.Opts.Wrapped) {
    GlobalValue *Real = U.M.getNamedValue("__real_" + Name),
                *Named = U.M.getNamedValue(Name);
    if (Real && Real->isDeclaration() && Named && !Named->isDeclaration()) {
      Real->replaceAllUsesWith(Named);
      Real->eraseFromParent();
    }
  }
}

static void prepare(LTOUnit &U, Module &Source, const ObjectFile &File) {
  DenseMap<StringRef, const InputSection *> NativeLocals;
  for (const Symbol &Sym : File.Symbols)
    if (Sym.isLocal())
      NativeLocals[Sym.Name] = Sym.Section;

  SmallVector<GlobalValue *> Definitions;
  for (GlobalValue &GV : Source.global_values())
    if (isDefinition(GV))
      Definitions.push_back(&GV);
  for (GlobalValue *GV : Definitions) {
    if (!GV->hasLocalLinkage())
      applyResolution(U, *GV, File);
    if (auto *GO = dyn_cast<GlobalObject>(GV)) {
      GO->setComdat(nullptr);
      notePlacement(U, *GO,
                    GV->hasLocalLinkage()
                        ? NativeLocals.lookup(U.getSymbolName(*GV))
                        : U.findSymbol(*GV)->Section,
                    *File.Origin);
    }
    if (GV->hasInternalLinkage())
      GV->setName(addOrigin(GV->getName(), *File.Origin));
  }
  lowerInitTables(Source, File);
  if (U.Opts.Strip != StripLevel::Nothing)
    StripDebugInfo(Source);
}

static Error moveAll(IRMover &Mover, std::unique_ptr<Module> Source) {
  std::vector<GlobalValue *> Definitions;
  for (GlobalValue &GV : Source->global_values())
    if (!GV.isDeclaration())
      Definitions.push_back(&GV);
  return Mover.move(std::move(Source), Definitions, nullptr,
                    /*IsPerformingImport=*/false);
}

static Function *findBody(Module &M, StringRef Name) {
  GlobalValue *GV = M.getNamedValue(Name);
  return GV ? dyn_cast_or_null<Function>(GV->getAliaseeObject()) : nullptr;
}

/// Joining files keeps only the attributes of the definition that won. These
/// two belong to the symbol, whichever file gave them.
static void inheritAttributes(LTOUnit &U, ArrayRef<std::string> Uninterrupted) {
  for (const auto &[Name, Vectors] : U.InheritedVectors)
    if (Function *F = findBody(U.M, Name)) {
      StringRef Others = F->getFnAttribute(Epiphany::Attr::InheritedVectors)
                             .getValueAsString();
      F->addFnAttr(Epiphany::Attr::InheritedVectors,
                   (Others + "," + Vectors).str());
    }
  for (StringRef Name : Uninterrupted)
    if (Function *F = findBody(U.M, Name))
      F->addFnAttr(Epiphany::Attr::DisInterrupt);
}

Error mergeBitcode(LTOUnit &U) {
  IRMover Mover(U.M);
  std::vector<std::string> Uninterrupted;
  for (const std::unique_ptr<ObjectFile> &File : U.First.Files) {
    std::unique_ptr<Module> Source =
        wantsBitcode(U.Opts, *File) ? readBitcode(U, *File) : nullptr;
    if (!Source)
      continue;
    if (U.Replaced.empty())
      U.Self.Id = File->Origin->Id;
    U.Replaced.insert(File->Origin);
    for (const Function &F : *Source) {
      U.Mode = std::max(U.Mode, getFpuMode(F));
      if (F.hasFnAttribute(Epiphany::Attr::DisInterrupt) &&
          !F.hasLocalLinkage())
        Uninterrupted.push_back(F.getName().str());
    }
    wrapReferences(U.Opts, *Source);
    noteHelpers(U, *Source, *File);
    prepare(U, *Source, *File);
    if (Error E = moveAll(Mover, std::move(Source)))
      return makeError(File->Origin->describe() + ": " +
                       toString(std::move(E)));
  }
  U.Mode = U.Opts.Mode.value_or(U.Mode);
  resolveRealSymbols(U);
  inheritAttributes(U, Uninterrupted);
  Epiphany::prepareForOptimizer(U.M);

  std::string Problem;
  raw_string_ostream OS(Problem);
  if (verifyModule(U.M, &OS))
    return makeError("the objects' bitcode is not valid: " + Problem);
  return Error::success();
}

} // namespace eze::ld
