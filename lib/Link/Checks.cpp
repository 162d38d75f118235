//===- Checks.cpp - Is the program whole, and does it fit? ----------------===//
//
// The errors that only the final layout can have. An earlier one may well
// overflow, or name symbols that optimisation removes.
//
//===----------------------------------------------------------------------===//

#include "Link/Diagnostics.h"
#include "Link/Program.h"
#include "Link/SectionNames.h"
#include "Link/Warnings.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace eze::ld {

static constexpr size_t MaxReferencesShown = 3;
static constexpr size_t MaxSymbolsShown = 10;

static std::string explainUndefined(const Program &P, StringRef Name) {
  auto IsDefined = [&](StringRef Other) {
    const Symbol *Sym = P.find(Other);
    return (Sym && Sym->isDefined()) || P.Task.Inputs.findDefiner(Other);
  };
  if (is_contained({P.Opts.mangle("ez_config"), P.Opts.mangle("ez_state"),
                    P.Opts.mangle("__eze_barrier")},
                   Name) &&
      P.Task.DefaultMap.empty())
    return "\n  it belongs to the default memory map, which this linker script "
           "replaces";
  if (Name.starts_with("_") && IsDefined(Name.drop_front()))
    return "\n  " + quote(Name.drop_front()) +
           " is defined; code from upstream GCC needs -fleading-underscore";
  if (IsDefined("_" + Name.str()))
    return "\n  " + quote("_" + Name.str()) +
           " is defined; was -fleading-underscore used for only some files?";
  return "";
}

static void checkUndefined(const Program &P, ErrorList &Errors) {
  MapVector<const Symbol *, std::vector<std::string>> Users;
  P.forEachSection([&](InputSection &Section) {
    if (!Section.IsLive || !Section.isAllocated())
      return;
    for (const Relocation &Rel : Section.Relocations) {
      const Symbol &Sym = *Rel.Target;
      if (Sym.isDefined() || Sym.isWeak() || Sym.Name.empty())
        continue;
      std::vector<std::string> &Places = Users[&Sym];
      if (Places.size() == MaxReferencesShown)
        continue;
      if (std::string Place = Section.describe(Rel.Offset);
          !is_contained(Places, Place))
        Places.push_back(Place);
    }
  });
  for (const auto &[Sym, Places] : Users) {
    std::string Message = "undefined symbol " + quote(Sym->Name);
    for (const std::string &Place : Places)
      Message += "\n  referenced by " + Place;
    Message += explainUndefined(P, Sym->Name);
    if (!P.Opts.WarnUndefined)
      Errors.add(Message);
    else if (!is_contained(P.Task.Warnings, Message))
      P.Task.Warnings.push_back(Message);
  }
}

/// The two maps put different words at 0x28.
static void checkConfiguration(const Program &P, ErrorList &Errors) {
  bool IsDefaultMap = P.Map.SectionNames.contains(ConfigSection);
  P.forEachSection([&](InputSection &Section) {
    if (!Section.IsLive)
      return;
    if (IsDefaultMap &&
        (Section.Name == EsdkGroupSection || Section.Name == EsdkMemorySection))
      Errors.add(Section.describe(0) +
                 ": the eSDK's configuration is not in the default memory map; "
                 "link with an eSDK script, such as -T internal.ldf");
    if (!IsDefaultMap && Section.Name == ConfigSection)
      Errors.add(Section.describe(0) +
                 ": this start-up needs the default memory map, which the "
                 "linker script replaces");
  });
}

static std::string listLargestSymbols(const Program &P, StringRef RegionName) {
  std::vector<const Symbol *> Symbols;
  P.forEachSymbol([&](const Symbol &Sym) {
    if (Sym.Size && Sym.Section && Sym.Section->Output &&
        Sym.Section->Output->Region == RegionName)
      Symbols.push_back(&Sym);
  });
  stable_sort(Symbols, [](const Symbol *A, const Symbol *B) {
    return A->Size > B->Size;
  });
  std::string List = Symbols.empty() ? "" : "\n  the largest symbols there:";
  for (const Symbol *Sym : ArrayRef(Symbols).take_front(MaxSymbolsShown))
    List += formatv("\n  {0,8}  {1}  ({2}, from {3})", Sym->Size,
                    demangle(Sym->Name), Sym->Section->Output->name(),
                    Sym->Origin->describe());
  return List;
}

static StringRef suggestFit(const Program &P, const Region &Full) {
  if (P.Opts.Fit || Full.Origin >= FirstGlobalAddress)
    return "";
  return "\n  -feze-fit moves what is used least to external memory";
}

bool overflowsCore(const Program &P) {
  return any_of(P.sectionsInMemory(), [&](const OutputSection *Output) {
    Region R = P.Regions.lookup(Output->Region);
    return R.Rule && R.Origin < FirstGlobalAddress &&
           Output->end() > R.Origin + R.Length;
  });
}

static void checkRegions(const Program &P, ErrorList &Errors) {
  DenseMap<StringRef, uint64_t> Needed;
  for (const OutputSection *Output : P.sectionsInMemory()) {
    if (Output->Address > UINT32_MAX ||
        Output->Size > (uint64_t(1) << 32) - Output->Address)
      Errors.add("section " + Output->name() + " at " + hex(Output->Address) +
                 " runs past the end of the address space");
    else if (Output->Region.empty())
      continue;
    else if (uint64_t Origin = P.Regions.lookup(Output->Region).Origin;
             Output->Address < Origin)
      Errors.add("section " + Output->name() + " at " + hex(Output->Address) +
                 " starts before its region, " + Output->Region);
    else
      Needed[Output->Region] =
          std::max(Needed[Output->Region], Output->end() - Origin);
  }
  for (const auto &[Name, R] : P.Regions)
    if (uint64_t Bytes = Needed.lookup(Name); Bytes > R.Length)
      Errors.add("the program is too big for " + Name + ": it needs " +
                 Twine(Bytes) + " bytes, which is " + Twine(Bytes - R.Length) +
                 " more than the " + Twine(R.Length) + " that fit" +
                 listLargestSymbols(P, Name) + suggestFit(P, R));
}

static void checkOverlaps(const Program &P, ErrorList &Errors) {
  auto Describe = [](const OutputSection &Output) {
    return Output.name().str() + " [" + hex(Output.Address) + ", " +
           hex(Output.end()) + ")";
  };
  const OutputSection *Furthest = nullptr;
  for (const OutputSection *Output : P.sectionsInMemory()) {
    if (Furthest && Output->Address < Furthest->end() &&
        !(Furthest->Rule->InOverlay && Output->Rule->InOverlay))
      Errors.add("section " + Describe(*Output) + " overlaps section " +
                 Describe(*Furthest));
    if (!Furthest || Output->end() > Furthest->end())
      Furthest = Output;
  }
}

static void checkVectors(const Program &P, ErrorList &Errors) {
  DenseMap<const Vector *, const InputSection *> Filled;
  P.forEachSection([&](InputSection &Section) {
    const Vector *V = Section.IsLive ? findVector(Section.Name) : nullptr;
    if (!V)
      return;
    auto [First, IsNew] = Filled.try_emplace(V, &Section);
    // Two handlers in one file share a section.
    if (!IsNew || (V->Address != 0 && Section.Relocations.size() > 1))
      Errors.add("the interrupt vector " + V->Output +
                 " has two handlers, in " + First->second->Origin->describe() +
                 " and " + Section.Origin->describe());
  });
}

static void checkOrphans(const Program &P, ErrorList &Errors) {
  if (P.Opts.Orphans == OrphanHandling::Error)
    for (const std::string &Message : describeOrphans(P))
      Errors.add(Message);
}

static void checkCache(const Program &P, ErrorList &Errors) {
  if (P.Fit->Room < P.Fit->LeastCache)
    Errors.add("the program is too big even with -feze-fit: what must stay "
               "local and " +
               Twine(P.StackSize) + " bytes of stack leave the cache " +
               Twine(P.Fit->LeastCache - P.Fit->Room) +
               " bytes short of its largest function\n  -Wl,-Map=FILE lists "
               "what stays, and why");
}

Error checkProgram(const Program &P) {
  ErrorList Errors;
  checkConfiguration(P, Errors);
  if (!P.Opts.IgnoreUndefined)
    checkUndefined(P, Errors);
  for (const std::string &Name : P.Opts.Required)
    if (!P.find(Name)->isDefined())
      Errors.add("the required symbol " + quote(Name) + " is not defined");
  checkOrphans(P, Errors);
  checkVectors(P, Errors);
  // Each of these would also cause those after it.
  if (Errors.empty())
    checkRegions(P, Errors);
  if (Errors.empty())
    for (const std::string &Message : P.ScriptErrors)
      Errors.add(Message);
  if (Errors.empty() && P.Opts.CheckOverlaps)
    checkOverlaps(P, Errors);
  if (Errors.empty() && P.Fit)
    checkCache(P, Errors);
  return Errors.toError();
}

} // namespace eze::ld
