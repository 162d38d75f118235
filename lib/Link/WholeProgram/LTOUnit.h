//===- LTOUnit.h - The merged module, and the steps on it -------*- C++ -*-===//
//
// One compilation of the whole program. The steps are declared in the order in
// which WholeProgram.cpp runs them.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_WHOLEPROGRAM_LTOUNIT_H
#define EZE_LINK_WHOLEPROGRAM_LTOUNIT_H

#include "Link/Program.h"
#include "Link/WholeProgram/Plan.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace eze::ld {

struct LTOUnit {
  LTOUnit(const Program &First, const Plan &Choices);
  LTOUnit(const LTOUnit &) = delete;
  LTOUnit &operator=(const LTOUnit &) = delete;

  /// The link of the objects' native code, which says where things go.
  const Program &First;
  const Options &Opts;
  const Plan &Choices;
  llvm::LLVMContext Context;
  llvm::Module M;
  /// What LLVM has reported.
  std::vector<std::string> Errors;

  /// The inputs whose bitcode is in the module.
  llvm::DenseSet<const Input *> Replaced;
  /// Symbols that their native code calls and their bitcode does not: the
  /// helpers that code generation is likely to ask for again.
  llvm::StringSet<> Helpers;
  /// The FPU mode at calls, and whether it was our choice and not the user's.
  FpuMode Mode = FpuMode::RoundNearest;
  bool ModeIsChosen = false;
  /// The vectors of each handler that another definition has replaced.
  std::vector<std::pair<std::string, std::string>> InheritedVectors;

  /// Stands for the compiled object when it is matched against the script.
  Input Self;
  /// Where each section that the module names will go.
  llvm::StringMap<const OutputSection *> Destinations;
  /// The one section for all that the script moves to one place.
  llvm::DenseMap<std::tuple<const OutputSection *, unsigned, uint32_t>,
                 llvm::StringRef>
      MovedSections;

  bool isOff(llvm::StringRef Name) const {
    return Opts.SwitchedOff.contains(Name) || Choices.has(Choice::Off + Name);
  }
  std::string getSymbolName(const llvm::GlobalValue &GV) const;
  /// The name of \p GV in the executable, and so in a profile.
  std::string getLinkedName(const llvm::GlobalValue &GV) const;
  /// The first link's symbol for \p GV, which must not have been made local.
  const Symbol *findSymbol(const llvm::GlobalValue &GV) const {
    std::string Name = getSymbolName(GV);
    return First.find(GV.isDeclaration() ? Opts.wrap(Name) : Name);
  }
  llvm::Error takeErrors();
};

/// Not a declaration, nor one of LLVM's own lists.
inline bool isDefinition(const llvm::GlobalValue &GV) {
  return !GV.isDeclaration() && !GV.hasAppendingLinkage();
}

/// Whether \p Test holds for a constant in \p M's code or data, or for a part
/// of one.
bool anyConstant(const llvm::Module &M,
                 llvm::function_ref<bool(const llvm::Constant &)> Test);

/// Names in the module end in .eze.N, where N is the Id of their input. That
/// keeps static names apart, and stops a helper call that code generation adds
/// from reaching a function which has been given a private convention.
std::string addOrigin(llvm::StringRef Name, const Input &Origin);
/// Removes the ending from \p Name, and returns its N.
std::optional<unsigned> takeOrigin(llvm::StringRef &Name);

/// Whether compiling \p Source is sure to give what \p File holds.
bool canRecompile(const LTOUnit &U, llvm::Module &Source,
                  const ObjectFile &File);
/// Joins the bitcode of the first link's objects, as it resolved their symbols.
llvm::Error mergeBitcode(LTOUnit &U);
/// Turns the constructors and destructors of \p Source into entries in the
/// sections that \p File has for them.
void lowerInitTables(llvm::Module &Source, const ObjectFile &File);
/// Records where the first link put \p Native, the native form of \p GO.
void notePlacement(LTOUnit &U, llvm::GlobalObject &GO,
                   const InputSection *Native, const Input &Origin);
/// The section that a script's file pattern gives \p GO; empty for most.
llvm::StringRef getMovedSection(const llvm::GlobalObject &GO);
void forgetMovedSection(llvm::GlobalObject &GO);

/// The compiled program could do without these promises, but a false one is a
/// mistake wherever else the object goes.
llvm::Error checkSmall16Promises(const LTOUnit &U);

/// Makes local all that need not be seen from outside, and drops the unused.
void internalize(LTOUnit &U, const llvm::StringSet<> &Exports);
llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createTargetMachine(const LTOUnit &U);
void optimize(LTOUnit &U, llvm::TargetMachine &TM);
void dropUnused(llvm::Module &M);
void dropEmptyConstructors(llvm::Module &M);

/// Has main save no registers, if only start-up can call it.
void markBareMain(LTOUnit &U);

/// Moves the program to another FPU mode, where that is smaller and unseen.
void chooseFpuMode(LTOUnit &U);
/// Whether any halfword of \p Section's code could be an FPU instruction.
bool mayUseFpu(const InputSection &Section);

/// Gives things their sections, and orders variables so as to need no padding.
void applyPlacement(LTOUnit &U);
/// Marks what lies above 64 KB. False if too much does to assume otherwise.
bool markFarSymbols(LTOUnit &U);
/// Puts small variables first, and marks those that would end above 64 KB if
/// the first lay at \p Start.
void markFarVariables(LTOUnit &U, uint32_t Start);
void placeTinyData(LTOUnit &U);
/// Whether loops that are optimised for speed walk through data.
bool wantsBanksApart(const LTOUnit &U);
/// Gives every function the link's features and switches.
void setFeatures(LTOUnit &U, bool ShortAddresses);
llvm::Expected<std::unique_ptr<ObjectFile>> generateCode(LTOUnit &U);

} // namespace eze::ld

#endif
