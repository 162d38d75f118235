//===- Resolver.cpp - Symbol resolution -----------------------------------===//
//
// Links every object on the command line, then takes from the archives whatever
// defines a symbol that is still wanted. Where an archive stands does not
// matter, except that the first to define a symbol wins.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "Link/Program.h"
#include "Link/SectionNames.h"

using namespace llvm;

namespace eze::ld {
namespace {

/// Of two definitions, the stronger stands.
enum class Strength { None, Weak, Common, Strong };

Strength getStrength(const Symbol &Sym) {
  if (Sym.Kind == Symbol::Undefined ||
      (Sym.Section && Sym.Section->IsDiscarded))
    return Strength::None;
  if (Sym.Kind == Symbol::Common)
    return Strength::Common;
  return Sym.isWeak() ? Strength::Weak : Strength::Strong;
}

class Resolver {
public:
  Resolver(Program &P, Selection &Chosen)
      : P(P), Chosen(Chosen), Loaded(Chosen.Replaced) {}
  Error run();

private:
  void load(const Input &From);
  void add(std::unique_ptr<ObjectFile> File);
  void merge(Symbol &Global, const Symbol &New);
  void want(StringRef Name) { Wanted.push_back(&P.intern(Name)); }
  void addRoot(StringRef Name, StringRef Reason);
  void addGivenRoots();
  bool namesConfiguration() const;
  void addStartSteps();
  void searchArchives();
  void chooseEntry();
  void addResetVector();
  void dropRepeatedVectors();

  Program &P;
  Selection &Chosen;
  DenseSet<const Input *> Loaded;
  DenseSet<StringRef> Signatures;
  std::deque<Symbol *> Wanted;
  ErrorList Errors;
};

void Resolver::load(const Input &From) {
  if (!Loaded.insert(&From).second)
    return;
  Expected<std::unique_ptr<ObjectFile>> File = readObject(From);
  if (!File)
    return Errors.add(toString(File.takeError()));
  // One build of the runtime serves both dialects.
  if (From.IsRuntime && P.Opts.LeadingUnderscore)
    for (Symbol &Sym : (*File)->Symbols)
      if (Sym.isNamed())
        Sym.Name = P.Strings.save(P.Opts.mangle(Sym.Name));
  for (const InputSection &Section : (*File)->Sections)
    if (Section.Name.starts_with(".text.") && !P.Opts.Scripts.empty())
      P.Task.FunctionSections.insert(Section.Name);
  add(std::move(*File));
}

void Resolver::add(std::unique_ptr<ObjectFile> File) {
  for (const ComdatGroup &Group : File->Groups)
    if (!Signatures.insert(Group.Signature).second)
      for (InputSection *Member : Group.Members)
        Member->IsDiscarded = true;

  for (Symbol &Sym : File->Symbols)
    if (Sym.Kind == Symbol::Undefined && !P.Opts.Wrapped.empty())
      Sym.Name = P.Strings.save(P.Opts.wrap(Sym.Name));
  for (const Symbol &Sym : File->Symbols)
    if (!Sym.isLocal())
      merge(P.intern(Sym.Name), Sym);
  for (InputSection &Section : File->Sections)
    for (Relocation &Rel : Section.Relocations)
      if (!Rel.Target->isLocal())
        Rel.Target = P.find(Rel.Target->Name);
  P.Files.push_back(std::move(File));
}

void Resolver::merge(Symbol &Global, const Symbol &New) {
  Strength Old = getStrength(Global), Offered = getStrength(New);
  if (Offered == Strength::None) {
    Global.IsReferenced = true;
    if (Old == Strength::None && !New.isWeak()) {
      Global.Binding = ELF::STB_GLOBAL;
      Wanted.push_back(&Global);
    }
  } else if (Offered > Old) {
    Global = New;
  } else if (Offered == Strength::Common && Old == Offered) {
    uint32_t Alignment = std::max(Global.Value, New.Value);
    if (New.Size > Global.Size)
      Global = New;
    Global.Value = Alignment;
  } else if (Offered == Strength::Strong && !P.Opts.AllowMultipleDefinition &&
             (New.Section || Global.Section || New.Value != Global.Value)) {
    Errors.add("duplicate symbol " + quote(New.Name) + "\n  defined in " +
               Global.Origin->describe() + "\n  and in " +
               New.Origin->describe());
  }
}

void Resolver::searchArchives() {
  for (; !Wanted.empty(); Wanted.pop_front()) {
    const Symbol &Sym = *Wanted.front();
    if (Sym.Kind == Symbol::Undefined && !P.Map.Assigned.contains(Sym.Name))
      if (const Input *Member = P.Task.Inputs.findDefiner(Sym.Name))
        load(*Member);
  }
}

void Resolver::addRoot(StringRef Name, StringRef Reason) {
  Name = P.Strings.save(Name);
  P.Roots.push_back({Name, Reason});
  P.intern(Name).IsReferenced = true;
  want(Name);
}

void Resolver::addGivenRoots() {
  for (StringRef Name : P.Opts.Undefined)
    addRoot(Name, "-u on the command line");
  for (StringRef Name : P.Map.Externs)
    addRoot(Name, "EXTERN in the linker script");
  for (StringRef Name : P.Map.Read) {
    P.Roots.push_back({Name, "named by the linker script"});
    if (!P.Map.defines(Name))
      want(Name);
  }
}

bool Resolver::namesConfiguration() const {
  std::string Name = P.Opts.mangle("ez_config");
  return any_of(P.Files, [&](const std::unique_ptr<ObjectFile> &File) {
    return any_of(File->Symbols, [&](const Symbol &Sym) {
      return Sym.Kind == Symbol::Undefined && Sym.Name == Name;
    });
  });
}

/// Asks the runtime for the optional steps of start-up that the program needs.
void Resolver::addStartSteps() {
  if (!P.hasStartSteps())
    return;
  bool HasConstructors = false, HasDestructors = false;
  P.forEachSection([&](InputSection &Section) {
    HasConstructors |= Section.Size && isConstructorTable(Section.Name);
    HasDestructors |= Section.Size && isDestructorTable(Section.Name);
  });
  auto Require = [&](StringRef Step, StringRef Reason) {
    std::string Name = P.Opts.mangle(Step);
    addRoot(Name, Reason);
    if (!P.Task.Inputs.findDefiner(Name) && !P.find(Name)->isDefined())
      Errors.add("start-up needs " + quote(Name) + " (" + Reason +
                 "), but the runtime library that has it is not linked");
  };
  if (HasConstructors)
    Require("__eze_run_ctors", "the program has constructors");
  if (HasDestructors)
    Require("__eze_run_dtors", "the program has destructors");
  if (P.Map.SectionNames.contains(ConfigSection) && namesConfiguration() &&
      P.Task.Inputs.findDefiner(P.Opts.mangle(StockLoaderStep)))
    Require(StockLoaderStep, "the program reads its configuration");
  if (P.Fit) {
    Require("__eze_start_cache", "-feze-fit");
    Require("__eze_start_private", "-feze-fit");
  }
  if (Chosen.StartMode == FpuMode::Integer)
    Require("__eze_start_int_mode", "the program runs in integer mode");
  if (Chosen.StartMode == FpuMode::Truncate)
    Require("__eze_start_truncate_mode", "the program runs in truncating mode");
}

void Resolver::chooseEntry() {
  StringRef Name = !P.Opts.Entry.empty()  ? StringRef(P.Opts.Entry)
                   : !P.Map.Entry.empty() ? P.Map.Entry
                                          : "_start";
  // Both dialects call it _start, but ours has been given the prefix.
  const Symbol *Plain = P.find(Name), *Prefixed = P.find(P.Opts.mangle(Name));
  if (Prefixed && !(Plain && Plain->isDefined()))
    Name = Prefixed->Name;
  P.Entry = Name;
  addRoot(Name, "the entry point");
  std::rotate(P.Roots.begin(), P.Roots.end() - 1, P.Roots.end());
}

/// A core starts at address 0, so a program with no start-up code needs a
/// branch there.
void Resolver::addResetVector() {
  Symbol &Entry = *P.find(P.Entry);
  bool HasVector = false;
  P.forEachSection([&](InputSection &Section) {
    const Vector *V = findVector(Section.Name);
    HasVector |= V && V->Address == 0;
  });
  if (HasVector || !Entry.Section || P.Task.DefaultMap.empty() ||
      P.Opts.placesSectionAtZero())
    return;
  InputSection &Section = Entry.File->addSection("IVT_RESET");
  Section.Data = StringRef("\xE8\0\0\0", 4);
  Section.Size = Section.Data.size();
  Section.Relocations = {{0, Epiphany::R_EPIPHANY_SIMM24, &Entry, 0}};
}

/// A weak handler and the one that replaces it both fill their vector, and then
/// with a branch to the same symbol.
void Resolver::dropRepeatedVectors() {
  DenseSet<std::tuple<const Vector *, const Symbol *, int32_t>> Seen;
  P.forEachSection([&](InputSection &Section) {
    const Vector *V = findVector(Section.Name);
    if (V && Section.Relocations.size() == 1) {
      const Relocation &Branch = Section.Relocations.front();
      Section.IsDiscarded =
          !Seen.insert({V, Branch.Target, Branch.Addend}).second;
    }
  });
}

Error Resolver::run() {
  // The compiled object holds definitions that have won already.
  P.Compiled = Chosen.Compiled.get();
  P.AssumesIntegerMode = Chosen.AssumesIntegerMode;
  P.Fit = std::move(Chosen.Fit);
  if (Chosen.Compiled)
    add(std::move(Chosen.Compiled));
  for (const Input &From : P.Task.Inputs.all())
    if (!From.IsLazy)
      load(From);
  for (const Input *Member : Chosen.Members)
    load(*Member);
  for (StringRef Name : Chosen.Wanted)
    want(P.Strings.save(Name));
  addGivenRoots();
  searchArchives();

  if (!P.Opts.Relocatable) {
    chooseEntry();
    searchArchives();
    addStartSteps();
    searchArchives();
    addResetVector();
    dropRepeatedVectors();
    allocateCommons(P);
  }
  stable_sort(P.Files, [](const auto &A, const auto &B) {
    return A->Origin->Id < B->Origin->Id;
  });
  return Errors.toError();
}

} // namespace

void allocateCommons(Program &P) {
  for (Symbol &Sym : P.Globals) {
    if (Sym.Kind != Symbol::Common)
      continue;
    InputSection &Section = Sym.File->addSection("COMMON");
    Section.Type = ELF::SHT_NOBITS;
    Section.Flags = ELF::SHF_ALLOC | ELF::SHF_WRITE;
    Section.Alignment = std::exchange(Sym.Value, 0);
    Section.Size = Sym.Size;
    Sym.Kind = Symbol::Defined;
    Sym.Section = &Section;
  }
}

Error resolveSymbols(Program &P, Selection Chosen) {
  return Resolver(P, Chosen).run();
}

} // namespace eze::ld
