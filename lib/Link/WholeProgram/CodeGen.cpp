//===- CodeGen.cpp - Turn the merged module into an object ----------------===//
//
// Tells the backend what the link knows, runs it, and restores the names and
// the origins of what comes out.
//
//===----------------------------------------------------------------------===//

#include "ABI/Helpers.h"
#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace eze::ld {

static SmallVector<StringRef> getModeFeatures(FpuMode Mode) {
  switch (Mode) {
  case FpuMode::Integer:
    return {Feature::FPInt};
  case FpuMode::Truncate:
    return {Feature::FPTruncate};
  case FpuMode::Caller:
    return {Feature::FPCaller};
  default:
    return {};
  }
}

Expected<std::unique_ptr<TargetMachine>> createTargetMachine(const LTOUnit &U) {
  SmallVector<StringRef> Features = getModeFeatures(U.Mode);
  Features.push_back(Feature::WholeProgram);
  if (U.Opts.LeadingUnderscore)
    Features.push_back(Feature::LeadingUnderscore);
  TargetOptions Settings;
  // The eSDK's scripts expect .ctors.
  Settings.UseInitArray = false;
  std::unique_ptr<TargetMachine> TM(getTheEpiphanyTarget().createTargetMachine(
      U.M.getTargetTriple(), CPUName, join(Features, ","), Settings,
      Reloc::Static));
  if (!TM)
    return makeError("the Epiphany code generator is not available");
  return TM;
}

void setFeatures(LTOUnit &U, bool ShortAddresses) {
  // A callee must not use registers that its caller's file has set aside.
  bool HalfRegFile = any_of(U.M, [](const Function &F) {
    return F.getFnAttribute("target-features")
        .getValueAsString()
        .contains(Feature::HalfRegFile);
  });
  for (Function &F : U.M) {
    if (F.isIntrinsic())
      continue;
    SmallVector<StringRef> Features = getModeFeatures(U.Mode);
    if (HalfRegFile)
      Features.push_back(Feature::HalfRegFile);
    if (ShortAddresses)
      Features.push_back(Feature::Small16);
    F.addFnAttr("target-features", join(Features, ","));
    if (U.Choices.has(Choice::Thorough))
      F.addFnAttr(Attr::Thorough);
    for (const PassSwitch &Pass : getPassSwitches())
      if (U.isOff(Pass.Name))
        F.addFnAttr((Attr::PassOffPrefix + Pass.Name).str());
  }
}

static void noteOwnRoutines(LTOUnit &U) {
  for (const Helper &Routine : helper::MemoryRoutines)
    if (const Symbol *Sym = U.First.find(
            (Twine(U.Opts.LeadingUnderscore ? "_" : "") + Routine.Name).str());
        Sym && Sym->Origin && Sym->Origin->IsRuntime && !Sym->Assigned &&
        !U.Replaced.contains(Sym->Origin) &&
        !is_contained(U.Opts.Wrapped, Routine.Name))
      U.M.setModuleFlag(Module::Override,
                        (OwnRoutinePrefix + Routine.Name).str(), uint32_t(1));
}

static void addOrigins(LTOUnit &U) {
  for (GlobalValue &GV : U.M.global_values())
    if (const Symbol *Sym =
            GV.hasInternalLinkage() ? U.findSymbol(GV) : nullptr;
        Sym && Sym->Origin)
      GV.setName(addOrigin(GV.getName(), *Sym->Origin));
}

static void restoreOrigins(const LTOUnit &U, ObjectFile &File) {
  const std::deque<Input> &Inputs = U.First.Task.Inputs.all();
  auto Restore = [&](StringRef &Name, const Input *&Origin) {
    if (std::optional<unsigned> Id = takeOrigin(Name);
        Id && *Id < Inputs.size())
      Origin = &Inputs[*Id];
  };
  for (InputSection &Section : File.Sections)
    Restore(Section.Name, Section.Origin);
  for (Symbol &Sym : File.Symbols) {
    if (Sym.isLocal())
      Restore(Sym.Name, Sym.Origin);
    else if (const Symbol *Old = U.First.find(Sym.Name); Old && Old->Origin)
      Sym.Origin = Old->Origin;
  }
}

Expected<std::unique_ptr<ObjectFile>> generateCode(LTOUnit &U) {
  Expected<std::unique_ptr<TargetMachine>> TM = createTargetMachine(U);
  if (!TM)
    return TM.takeError();
  noteOwnRoutines(U);
  addOrigins(U);

  auto Object = std::make_unique<GeneratedInput>();
  static_cast<Input &>(*Object) = U.Self;
  raw_svector_ostream OS(Object->Storage);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(U.M.getTargetTriple()));
  if ((*TM)->addPassesToEmitFile(Passes, OS, nullptr,
                                 CodeGenFileType::ObjectFile))
    return makeError("the Epiphany code generator cannot write objects");
  Passes.run(U.M);
  if (Error E = U.takeErrors())
    return E;

  Object->Bytes = OS.str();
  Expected<std::unique_ptr<ObjectFile>> File = readObject(*Object);
  if (!File)
    return File.takeError();
  (*File)->Generated = std::move(Object);
  restoreOrigins(U, **File);
  return File;
}

} // namespace eze::ld
