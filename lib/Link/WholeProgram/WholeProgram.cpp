//===- WholeProgram.cpp - Compile the program again, as one module --------===//
//
// A round links the native code, to learn what is in the program and where it
// goes; compiles all the bitcode with that knowledge; and links the result.
//
// Which symbols must stay visible is a guess, since code generation adds calls
// and optimisation removes them. The second link shows whether the guess was
// right, and if not there is another round. That ends, because a symbol can be
// found needless once, and found missing once. Most links take one round or
// two.
//
//===----------------------------------------------------------------------===//

#include "Link/WholeProgram/WholeProgram.h"
#include "EpiphanyInterface.h"
#include "Link/Fit/Fit.h"
#include "Link/FormatSpecializer.h"
#include "Link/Inclusion.h"
#include "Link/Relocations.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "Link/WholeProgram/Search.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace eze::ld {
namespace {

class Rounds {
public:
  Rounds(Job &Task, const Plan &Choices, Fitting *Fit)
      : Task(Task), Choices(Choices), Fit(Fit) {}
  Expected<Compilation> run();

private:
  Expected<std::unique_ptr<Program>> linkNativeCode();
  StringSet<> chooseExports(const LTOUnit &U) const;
  Expected<std::unique_ptr<ObjectFile>> compile(LTOUnit &U,
                                                const StringSet<> &Exports);
  bool learnMissing(const LTOUnit &U, const Program &Second);
  bool learnNeedless(const Program &Second, const StringSet<> &Exports);
  bool learnFarSymbols(const Program &Second);

  Job &Task;
  const Plan &Choices;
  Fitting *Fit;
  /// What earlier rounds have shown.
  ExportGuess OwnGuess;
  StringSet<> &Needless = (Fit ? Fit->Guess : OwnGuess).Needless;
  std::set<std::string> &Missing = (Fit ? Fit->Guess : OwnGuess).Missing;
  bool MayShortenAddresses = true;
  /// Set once some variable has come to lie above 64 KB.
  std::optional<uint32_t> StartOfVariables;
  std::vector<std::string> Callees;
};

Expected<std::unique_ptr<Program>>
linkCompiled(const LTOUnit &U, std::unique_ptr<ObjectFile> Object,
             const Fitting *Fit) {
  Selection Chosen;
  if (Fit)
    Chosen.Fit = Fit->Layout;
  // A mode of our choosing need not be set if no instruction depends on it.
  if (!U.ModeIsChosen || any_of(Object->Sections, mayUseFpu))
    Chosen.StartMode = U.Mode;
  Chosen.AssumesIntegerMode =
      U.ModeIsChosen && Chosen.StartMode == FpuMode::Integer;
  Chosen.Compiled = std::move(Object);
  Chosen.Replaced = U.Replaced;
  // A user's archive member stays, for its vectors and constructors, even if
  // what pulled it in is gone.
  for (const std::unique_ptr<ObjectFile> &File : U.First.Files)
    if (!File->Origin->IsRuntime)
      Chosen.Members.push_back(File->Origin);
  return buildProgram(U.First.Task, std::move(Chosen));
}

Expected<std::unique_ptr<Program>> Rounds::linkNativeCode() {
  Selection Chosen;
  Chosen.StartMode = Task.Opts.Mode.value_or(FpuMode::RoundNearest);
  Chosen.Wanted.assign(Missing.begin(), Missing.end());
  std::string Heap = Task.Opts.mangle("__eze_fit_sbrk");
  if (Fit) {
    Chosen.Fit.emplace();
    Chosen.Wanted.push_back(Heap);
  }
  return buildProgram(Task, std::move(Chosen));
}

StringSet<> Rounds::chooseExports(const LTOUnit &U) const {
  StringSet<> Exports = U.Helpers;
  U.First.forEachReference(
      U.Replaced, [&](const Symbol &Sym) { Exports.insert(Sym.Name); });
  for (StringRef Name : Needless.keys())
    Exports.erase(Name);
  Exports.insert_range(Missing);
  return Exports;
}

Expected<std::unique_ptr<ObjectFile>>
Rounds::compile(LTOUnit &U, const StringSet<> &Exports) {
  Expected<std::unique_ptr<TargetMachine>> TM = createTargetMachine(U);
  if (!TM)
    return TM.takeError();
  internalize(U, Exports);
  if (!U.isOff(Switch::Formats))
    specializeFormats(U.M);
  Callees.clear();
  for (const Function &F : U.M)
    if (!F.isDeclaration() && !F.use_empty() &&
        !F.hasFnAttribute(Attribute::NoInline))
      Callees.push_back(F.getName().str());

  bool ShortAddresses = MayShortenAddresses && !U.isOff(Switch::ShortAddresses);
  // The inliner needs functions to agree, and the costs should be true ones.
  setFeatures(U, ShortAddresses);
  if (Fit)
    keepFunctionsApart(U);
  optimize(U, **TM);
  markBareMain(U);
  chooseFpuMode(U);
  if (Fit)
    Fit->place(U, Exports);
  applyPlacement(U);
  ShortAddresses = ShortAddresses && markFarSymbols(U);
  if (ShortAddresses && !U.isOff(Switch::TinyData))
    placeTinyData(U);
  if (ShortAddresses && StartOfVariables)
    markFarVariables(U, *StartOfVariables);
  setFeatures(U, ShortAddresses);
  Expected<std::unique_ptr<ObjectFile>> Object = generateCode(U);
  if (Object && Fit)
    if (Error E = Fit->finish(U, **Object))
      return E;
  return Object;
}

/// Finds what the compiled code needs and some bitcode defines, but was either
/// not in the module or was made local.
bool Rounds::learnMissing(const LTOUnit &U, const Program &Second) {
  size_t OldCount = Missing.size();
  Second.forEachReference({}, [&](const Symbol &Sym) {
    const Symbol *Old = U.First.find(Sym.Name);
    bool WasDefined = Old && Old->File;
    if (Sym.File == Second.Compiled)
      return;
    if (WasDefined ? U.Replaced.contains(Old->Origin)
                   : Sym.File && !Sym.File->Bitcode.empty())
      Missing.insert(Sym.Name.str());
  });
  return Missing.size() != OldCount;
}

bool Rounds::learnNeedless(const Program &Second, const StringSet<> &Exports) {
  StringSet<> Unreached;
  for (StringRef Name : Exports.keys())
    if (const Symbol *Sym = Second.find(Name);
        Sym && Sym->File == Second.Compiled && !Missing.count(Name.str()))
      Unreached.insert(Name);
  if (Unreached.empty())
    return false;
  for (const Inclusion &Entry : explainInclusions(Second, Unreached))
    Unreached.erase(Entry.Name);
  Needless.insert_range(Unreached.keys());
  return !Unreached.empty();
}

bool Rounds::learnFarSymbols(const Program &Second) {
  ErrorList Errors;
  checkShortAddresses(*Second.Compiled, Errors);
  if (Errors.empty() || errorToBool(checkProgram(Second)))
    return false;
  // Code grows a little when addresses become long.
  uint64_t Before = 0;
  for (const OutputSection *Output : Second.sectionsInMemory())
    if (Output->Address < FirstGlobalAddress &&
        !(Output->Flags & ELF::SHF_WRITE))
      Before =
          std::max(Before, Output->Address + Output->Size + (Output->Size / 8));
  if (StartOfVariables || Before >= FirstFarAddress)
    return std::exchange(MayShortenAddresses, false);
  constexpr unsigned NativeData = 512;
  StartOfVariables = Before + NativeData;
  return true;
}

Expected<Compilation> Rounds::run() {
  while (true) {
    Expected<std::unique_ptr<Program>> First = linkNativeCode();
    if (!First)
      return First.takeError();
    LTOUnit U(**First, Choices);
    if (Error E = mergeBitcode(U))
      return E;
    if (U.Replaced.empty())
      return Compilation{std::move(*First), {}, Choices};
    if (Error E = checkSmall16Promises(U))
      return E;

    StringSet<> Exports = chooseExports(U);
    Expected<std::unique_ptr<ObjectFile>> Object = compile(U, Exports);
    if (!Object)
      return Object.takeError();
    Expected<std::unique_ptr<Program>> Second =
        linkCompiled(U, std::move(*Object), Fit);
    if (!Second)
      return Second.takeError();

    (*Second)->WantsBanksApart = wantsBanksApart(U);
    bool Learnt = learnMissing(U, **Second);
    Learnt |= learnNeedless(**Second, Exports);
    if (!Learnt && !learnFarSymbols(**Second))
      return Compilation{std::move(*Second), std::move(Callees), Choices};
  }
}

} // namespace

Expected<Compilation> compileWithPlan(Job &Task, const Plan &Choices,
                                      Fitting *Fit) {
  return Rounds(Task, Choices, Fit).run();
}

Expected<std::unique_ptr<Program>> buildWholeProgram(Job &Task) {
  Expected<Plan> Choices = Plan::parse(Task.Opts.Plan);
  if (!Choices)
    return Choices.takeError();
  std::optional<Profile> Measured;
  if (!Task.Opts.Profile.empty())
    if (Error E = readProfile(Task).moveInto(Measured))
      return E;
  const Profile *Known = Measured ? &*Measured : nullptr;
  if (Task.Opts.CacheSize)
    return buildFittedProgram(Task, *Choices, Known);

  Expected<Compilation> Built =
      Task.Opts.SearchEffort
          ? searchForSmallest(Task, *Choices, *Task.Opts.SearchEffort)
          : compileWithPlan(Task, *Choices);
  if (!Built)
    return Built.takeError();
  if (Task.Opts.Fit && !fitsInCore(*Built->Result, Known))
    return buildFittedProgram(Task, *Choices, Known);
  return Known ? speedUp(Task, std::move(*Built), *Known)
               : std::move(Built->Result);
}

} // namespace eze::ld
