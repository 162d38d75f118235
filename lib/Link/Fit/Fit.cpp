//===- Fit.cpp - Run a program that does not fit in a core ----------------===//
//
// The first compilation moves out all that it can. That shows how large each
// function is, and how much room there is to bring things back into.
//
//===----------------------------------------------------------------------===//

#include "ABI/Fit.h"
#include "Link/Diagnostics.h"
#include "Link/Fit/Steps.h"
#include "Link/SectionNames.h"
#include "Link/Stack.h"
#include "Link/WholeProgram/WholeProgram.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace eze::ld {

std::string getRankedSection(StringRef Family, size_t Rank) {
  return (Family + "." + Twine(Rank)).str();
}

void declareSymbol(LTOUnit &U, StringRef Name) {
  U.M.appendModuleInlineAsm((".global \"" + Name + "\"").str());
}

/// A profile can count only what has a symbol. A string is named by its text,
/// since its number would change with every edit.
static void nameConstants(Module &M) {
  for (GlobalVariable &Var : M.globals()) {
    if (!Var.hasPrivateLinkage())
      continue;
    Var.setLinkage(GlobalValue::InternalLinkage);
    if (const auto *Text = dyn_cast<ConstantDataArray>(Var.getInitializer()))
      Var.setName("constant." +
                  utohexstr(uint32_t(xxh3_64bits(Text->getRawDataValues())),
                            /*LowerCase=*/true));
  }
}

void Fitting::place(LTOUnit &U, const StringSet<> &Exports) {
  nameConstants(U.M);
  moveLargeLocals(U);
  splitFunctions(U.M);
  SmallVector<Function *> Functions;
  SmallVector<GlobalVariable *> Variables;
  for (GlobalObject *GO : chooseExternal(U, *this, findPins(U, Exports))) {
    forgetMovedSection(*GO);
    if (auto *F = dyn_cast<Function>(GO))
      Functions.push_back(F);
    else
      Variables.push_back(cast<GlobalVariable>(GO));
  }
  moveVariables(U, Variables);
  Stubs = cacheFunctions(U, Functions);
}

StringMap<uint32_t> getFunctionSizes(const ObjectFile &File) {
  StringMap<uint32_t> Sizes;
  for (const Symbol &Sym : File.Symbols)
    if (Sym.Type == ELF::STT_FUNC && Sym.Section)
      Sizes[Sym.Name] = std::max(Sizes[Sym.Name], Sym.Size);
  return Sizes;
}

Error Fitting::finish(const LTOUnit &U, ObjectFile &File) {
  if (!Room)
    Sizes = getFunctionSizes(File);
  listPrivatePointers(File);
  return addCacheTables(U.Opts, File, fillShelves(U.Opts, *this, File), Stubs);
}

bool fitsInCore(Program &P, const Profile *Measured) {
  if (overflowsCore(P))
    return false;
  // Another error would stay, wherever things went.
  if (errorToBool(checkProgram(P)))
    return true;
  std::optional<image::StackDepth> Depth = expectedToOptional(measureStack(P));
  if (!Depth || !P.getStackTop())
    return true;
  uint64_t Needed = Depth->Bytes;
  if (Measured)
    Needed = std::max(Needed, addMargin(Measured->StackBytes)) +
             addMargin(Measured->HeapBytes);
  return Needed <= getFreeBytes(P);
}

/// The bytes by which the cache is larger than it must be. Nothing if the
/// program has another fault, which the end of the link will report.
static std::optional<int64_t> measureSlack(Program &P) {
  size_t OldCount = P.Task.Warnings.size();
  bool Fails = errorToBool(checkProgram(P)) || errorToBool(reserveStack(P));
  P.Task.Warnings.resize(OldCount);
  int64_t Slack = P.Fit->Room - P.Fit->LeastCache;
  return Fails && Slack >= 0 ? std::nullopt : std::optional(Slack);
}

static Error checkScript(const Program &P) {
  if (!P.hasStartSteps())
    return makeError("-feze-fit needs eze's own start-up code");
  for (StringRef Name :
       {+fit::FetchSymbol, +fit::OffsetsSymbol, +fit::SlotsEndSymbol,
        "__eze_cache_floor", "__eze_private_offset"})
    if (const Symbol *Sym = P.find(P.Opts.mangle(Name));
        Sym && Sym->address() >= FirstFarAddress)
      return makeError(
          "-feze-fit needs the linker script to keep .text, .rodata "
          "and .data in the core, for " +
          quote(Name) + " to lie below 64 KB");
  for (const InputSection &Section : P.Compiled->Sections)
    if (isFittedSection(Section.Name) && Section.Size &&
        !(Section.Output && isInDram(Section.Output->Address)))
      return makeError("-feze-fit needs the linker script to put the section "
                       "code_dram in external memory");
  return Error::success();
}

Expected<std::unique_ptr<Program>>
buildFittedProgram(Job &Task, const Plan &Choices, const Profile *Measured) {
  Fitting Fit;
  Fit.Measured = Measured;
  std::unique_ptr<Program> Emptiest;
  while (true) {
    // Sizes need not be exact, so the first compilation may be a hasty one.
    std::string Hasty = (Choice::Off + "variants").str();
    bool IsHasty = !Emptiest && !Task.Opts.CacheSize && !Choices.has(Hasty);
    Expected<Compilation> Built =
        compileWithPlan(Task, IsHasty ? Choices.toggle(Hasty) : Choices, &Fit);
    if (!Built)
      return Built.takeError();
    Program &P = *Built->Result;
    if (!P.Compiled)
      return std::move(Built->Result);
    if (Error E = checkScript(P))
      return E;
    std::optional<int64_t> Slack = measureSlack(P);
    if (!Emptiest) {
      if (Slack.value_or(-1) < 0 || Task.Opts.CacheSize)
        return std::move(Built->Result);
      if (Measured)
        warnIfStale(Task, *Measured, Fit.Sizes);
      Fit.Room = P.Fit->Room;
      Emptiest = std::move(Built->Result);
    } else if (Slack >= 0) {
      return std::move(Built->Result);
    } else {
      // Code has come out larger than its estimate.
      constexpr int64_t Margin = 1024;
      *Fit.Room += Slack.value_or(0) - Margin;
      if (*Fit.Room <= 0)
        return Emptiest;
    }
  }
}

} // namespace eze::ld
