//===- Placement.cpp - Match sections against the script ------------------===//
//
// An input section goes to the first rule that matches it. One that matches
// none is an orphan: it joins an output section of its own name, which is made
// if need be, after the section that holds others of its kind.
//
//===----------------------------------------------------------------------===//

#include "Link/Placement.h"
#include "EpiphanyInterface.h"
#include "Link/SectionNames.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::ELF;

namespace eze::ld {

//===----------------------------------------------------------------------===//
// Matching
//===----------------------------------------------------------------------===//

static bool matchesPath(const GlobPattern &Pattern, StringRef Path) {
  return Pattern.match(Path) || Pattern.match(sys::path::filename(Path));
}

static bool matches(const FilePattern &Pattern, const Input &Origin) {
  bool IsMember = !Origin.Archive.empty();
  if (Pattern.Archive)
    return IsMember && matchesPath(*Pattern.Archive, Origin.Archive) &&
           Pattern.File.match(Origin.Name);
  if (Pattern.OutsideArchives && IsMember)
    return false;
  return matchesPath(Pattern.File, Origin.Name);
}

static bool excludes(const FilePattern &Pattern, const Input &Origin) {
  return matches(Pattern, Origin) ||
         (!Origin.Archive.empty() && !Pattern.Archive &&
          matchesPath(Pattern.File, Origin.Archive));
}

static bool matches(const InputRule &Rule, const Input &Origin,
                    StringRef Name) {
  return any_of(Rule.Sections, [&](const SectionPattern &Pattern) {
    return Pattern.Name.match(Name) && matches(Rule.Files, Origin) &&
           none_of(Pattern.ExcludedFiles, [&](const FilePattern &Excluded) {
             return excludes(Excluded, Origin);
           });
  });
}

static bool accepts(const SectionRule &Rule, uint32_t Flags) {
  return Rule.Constraint != ((Flags & SHF_WRITE) ? SectionRule::OnlyReadOnly
                                                 : SectionRule::OnlyWritable);
}

/// The name under which the script knows the section.
static std::string chooseSpelling(const Script &Map, StringRef Name) {
  if (!Map.SectionNames.contains(Name))
    Name.consume_back(WorkgroupTag);
  if (!Map.SectionNames.contains(Name))
    for (const std::string &Other : getOtherSpellings(Name))
      if (Map.SectionNames.contains(Other))
        return Other;
  return Name.str();
}

Destination findDestination(const Program &P, const Input &Origin,
                            StringRef Name, uint32_t Flags) {
  std::string Spelling = chooseSpelling(P.Map, Name);
  // The steps must stay together, whichever library each comes from.
  Input StartUp;
  StartUp.Name = "crt0.o";
  const Input &From = isStartStep(Name) ? StartUp : Origin;

  for (const OutputSection &Output : P.Outputs) {
    if (Output.Rule->IsOrphan)
      break;
    if (!accepts(*Output.Rule, Flags))
      continue;
    for (auto [Index, Item] : enumerate(Output.Rule->Items))
      if (const auto *Rule = std::get_if<InputRule>(&Item))
        if (matches(*Rule, From, Spelling))
          return {const_cast<OutputSection *>(&Output), unsigned(Index),
                  Rule->Keep};
  }
  return {};
}

//===----------------------------------------------------------------------===//
// Placing
//===----------------------------------------------------------------------===//

namespace {

class Placer {
public:
  explicit Placer(Program &P) : P(P) {}
  void run();

private:
  OutputSection &addOutput(const SectionRule &Rule);
  Destination choose(const InputSection &Section);
  Destination joinTable(InputSection &Table);
  void place(InputSection &Section);
  OutputSection &findHome(const InputSection &Orphan);
  const OutputSection *findAnchor(const InputSection &Orphan) const;
  void insertOrphans();

  Program &P;
  bool HasOurStartUp = P.hasStartSteps();
  std::vector<OutputSection *> NewVectors;
  /// By the section that they follow; null is the end of the script.
  DenseMap<const OutputSection *, std::vector<OutputSection *>> Orphans;
};

OutputSection &Placer::addOutput(const SectionRule &Rule) {
  OutputSection &Output = P.Outputs.emplace_back();
  Output.Rule = &Rule;
  P.OutputsByName.try_emplace(Rule.Name, &Output);
  return Output;
}

const OutputSection *Placer::findAnchor(const InputSection &Orphan) const {
  if (!Orphan.isAllocated())
    return nullptr;
  static constexpr StringLiteral Kinds[] = {".bss", ".data", ".rodata",
                                            ".text"};
  size_t Kind = Orphan.isCode()               ? 3
                : !(Orphan.Flags & SHF_WRITE) ? 2
                : Orphan.Type != SHT_NOBITS   ? 1
                                              : 0;
  for (StringRef Name : ArrayRef(Kinds).drop_front(Kind))
    if (const OutputSection *Anchor = P.OutputsByName.lookup(Name))
      if (!Anchor->Rule->IsOrphan)
        return Anchor;
  return nullptr;
}

OutputSection &Placer::findHome(const InputSection &Orphan) {
  const Vector *V = findVector(Orphan.Name);
  StringRef Name = V ? StringRef(V->Output) : Orphan.Name;
  if (isStartStep(Name))
    Name = ".eze.start";
  for (StringRef Family :
       {".text", ".rodata", ".data", ".bss", ".ctors", ".dtors"})
    if (isInFamily(Name, Family))
      Name = Family;
  if (Name == "COMMON")
    Name = ".bss";
  if (OutputSection *Existing = P.OutputsByName.lookup(Name))
    return *Existing;

  SectionRule &Rule = P.AddedRules.emplace_back();
  Rule.Name = Name;
  Rule.IsOrphan = true;
  bool IsShelf = P.Fit && isInFamily(Name, ShelfSection);
  const OutputSection *Anchor = V || IsShelf ? nullptr : findAnchor(Orphan);
  // layOutFit defines a symbol of the shelf's name, as its address.
  if (IsShelf) {
    Rule.Address.emplace().Kind = Expr::Symbol;
    Rule.Address->Name = P.Strings.save(P.Opts.mangle(Name));
  }
  if (Anchor)
    Rule.Region = Anchor->Rule->Region;
  if (V)
    Rule.Address.emplace().Value = V->Address;
  OutputSection &Output = addOutput(Rule);
  (V ? NewVectors : Orphans[Anchor]).push_back(&Output);
  return Output;
}

Destination Placer::choose(const InputSection &Section) {
  Destination To =
      findDestination(P, *Section.Origin, Section.Name, Section.Flags);
  if (!To.Output) {
    To.Output = &findHome(Section);
    To.Item = To.Output->Rule->Items.size();
  }
  return To;
}

static void reverseWords(InputSection &Table, StringSaver &Strings) {
  if (Table.Size % 4 || any_of(Table.Relocations, [](const Relocation &Rel) {
        return Rel.Offset % 4;
      }))
    return;
  std::string Reversed;
  for (StringRef Rest = Table.Data; !Rest.empty(); Rest = Rest.drop_back(4))
    Reversed += Rest.take_back(4);
  Table.Data = Strings.save(Reversed);
  for (Relocation &Rel : Table.Relocations)
    Rel.Offset = Table.Size - 4 - Rel.Offset;
  std::reverse(Table.Relocations.begin(), Table.Relocations.end());
}

/// A priority counts across all kinds of table, which scripts keep apart. So
/// for our start-up, they all go where the script has .init_array or
/// .fini_array.
Destination Placer::joinTable(InputSection &Table) {
  Table.IsInJoinedTable = true;
  Table.Alignment = 4;
  Table.Flags |= SHF_ALLOC;
  if (isReversedTable(Table.Name))
    reverseWords(Table, P.Strings);
  const Input AnyFile;
  InputSection Array;
  Array.Name = isConstructorTable(Table.Name) ? ".init_array" : ".fini_array";
  Array.Flags = SHF_ALLOC | SHF_WRITE;
  Array.Origin = &AnyFile;
  return choose(Array);
}

void Placer::place(InputSection &Section) {
  if (Section.Name == Epiphany::Small16Section)
    return;
  if (findVector(Section.Name))
    Section.Flags |= SHF_ALLOC | SHF_EXECINSTR;
  if (isStartStep(Section.Name))
    Section.Alignment = 2;

  Destination To = choose(Section);
  // Start-up and the vectors have their places under any script.
  Section.IsOrphan =
      Section.isAllocated() && To.Item == To.Output->Rule->Items.size() &&
      !isEnteredUnnamed(Section.Name) && !Section.Name.starts_with(".eze.");
  if (HasOurStartUp && !To.Output->Rule->discards() &&
      (isConstructorTable(Section.Name) || isDestructorTable(Section.Name)))
    To = joinTable(Section);
  const SectionRule &Rule = *To.Output->Rule;
  if (Rule.discards() ||
      (Section.IsOrphan && P.Opts.Orphans == OrphanHandling::Discard) ||
      (Section.isDebug() && P.Opts.Strip != StripLevel::Nothing)) {
    Section.IsDiscarded = true;
    return;
  }
  // In assembly, .section with no flags gives none.
  if (!Rule.Region.empty())
    Section.Flags |= SHF_ALLOC;
  Section.Output = To.Output;
  Section.Item = To.Item;
  Section.IsKept |= To.Keep;
}

void Placer::insertOrphans() {
  auto Given = std::exchange(P.Commands, {});
  sort(NewVectors, [](const OutputSection *A, const OutputSection *B) {
    return A->Rule->Address->Value < B->Rule->Address->Value;
  });
  append_range(P.Commands, NewVectors);
  for (const auto &Command : Given) {
    P.Commands.push_back(Command);
    if (auto *const *Output = std::get_if<OutputSection *>(&Command))
      append_range(P.Commands, Orphans.lookup(*Output));
  }
  append_range(P.Commands, Orphans.lookup(nullptr));
}

void Placer::run() {
  // What INSERT adds has the first choice of input, wherever it lies.
  DenseMap<const SectionRule *, OutputSection *> Outputs;
  for (bool IsInserted : {true, false})
    for (const auto &Command : P.Map.Commands)
      if (const auto *Rule = std::get_if<SectionRule>(&Command);
          Rule && Rule->IsInserted == IsInserted)
        Outputs[Rule] = &addOutput(*Rule);
  for (const auto &Command : P.Map.Commands) {
    if (const auto *Rule = std::get_if<SectionRule>(&Command)) {
      P.Commands.emplace_back(Outputs[Rule]);
    } else if (const auto *Rule = std::get_if<RegionRule>(&Command)) {
      P.Regions[Rule->Name].Rule = Rule;
      P.Commands.emplace_back(Rule);
    } else {
      P.Commands.emplace_back(&std::get<Assignment>(Command));
    }
  }
  P.forEachSection([&](InputSection &Section) { place(Section); });
  insertOrphans();
}

} // namespace

void placeSections(Program &P) { Placer(P).run(); }

//===----------------------------------------------------------------------===//
// Ordering
//===----------------------------------------------------------------------===//

static auto getSortKey(const InputSection &Section, SortOrder Usual) {
  const auto &Items = Section.Output->Rule->Items;
  const InputRule *Rule = Section.Item < Items.size()
                              ? std::get_if<InputRule>(&Items[Section.Item])
                              : nullptr;
  SortOrder Order = Rule ? Rule->Order : SortOrder::None;
  if (Rule && Order == SortOrder::None)
    Order = Usual;
  bool IsStep = isStartStep(Section.Name);
  if (Section.IsInJoinedTable)
    return std::tuple(Section.Item, true, StringRef(), StringRef(),
                      1 + getTableRank(Section.Name),
                      (2 * Section.Origin->Id) + isReversedTable(Section.Name));
  StringRef File, Name;
  if (Rule && Rule->SortFiles && !IsStep)
    File = Section.Origin->Name;
  if (IsStep || Order == SortOrder::ByName)
    Name = Section.Name;
  unsigned Rank =
      Order == SortOrder::ByAlignment && !IsStep ? ~Section.Alignment
      : Order == SortOrder::ByInitPriority       ? getTableRank(Section.Name)
                                                 : 0;
  // The cache manager counts on these lying end to end.
  if (Section.Name == CachedSection)
    Rank = 1;
  return std::tuple(Section.Item, !IsStep, File, Name, Rank,
                    Section.Origin ? Section.Origin->Id : 0);
}

static void addDataSections(Program &P, OutputSection &Output) {
  for (auto [Index, Item] : enumerate(Output.Rule->Items))
    if (const auto *Data = std::get_if<DataItem>(&Item)) {
      InputSection &Section = P.addSection(
          "script data", std::string(Data->Size, '\0'), SHF_ALLOC, Output);
      Section.Item = Index;
      Output.Inputs.push_back(&Section);
    }
}

static void deriveAttributes(OutputSection &Output) {
  for (const InputSection *Section : Output.Inputs) {
    Output.Flags |= Section->Flags & (SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR);
    Output.Alignment = std::max(Output.Alignment, Section->Alignment);
    if (Section->Type != SHT_NOBITS && !Output.Rule->NoLoad)
      Output.Type = Output.Type == SHT_NOBITS || Output.Type == Section->Type
                        ? Section->Type
                        : uint32_t(SHT_PROGBITS);
  }
  // With no input it may still reserve memory.
  if (Output.Inputs.empty())
    Output.Flags = SHF_ALLOC | SHF_WRITE;
  if (Output.Rule->IsUnallocated)
    Output.Flags &= ~SHF_ALLOC;
  if (Output.Rule->IsReadOnly)
    Output.Flags &= ~SHF_WRITE;
}

void collectSections(Program &P) {
  P.forEachSection([](InputSection &Section) {
    if (Section.IsLive)
      Section.Output->Inputs.push_back(&Section);
  });
  for (OutputSection &Output : P.Outputs) {
    addDataSections(P, Output);
    stable_sort(Output.Inputs,
                [&](const InputSection *A, const InputSection *B) {
                  return getSortKey(*A, P.Opts.SectionOrder) <
                         getSortKey(*B, P.Opts.SectionOrder);
                });
    deriveAttributes(Output);
  }
}

} // namespace eze::ld
