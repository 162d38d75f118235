//===- HarnessBuilder.cpp - Renames the versions, and links them ----------===//

#include "Check/Harness.h"
#include "Frontend/Assemble.h"
#include "Frontend/Driver.h"
#include "Link/Job.h"
#include "Link/Output.h"
#include "Link/SectionNames.h"
#include "Link/Stack.h"
#include "Link/WholeProgram/WholeProgram.h"
#include "Support/Files.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace eze::check {

using namespace llvm;

static constexpr StringLiteral ReturnSymbol = "__eze_check_return";
/// Another version's vector becomes code, in a section of this name and its
/// address.
static constexpr StringLiteral VectorSection = ".eze.vector.";
static constexpr uint32_t ArenaSize = 32 * 1024;

class HarnessBuilder {
public:
  /// A program that is too large gets the largest core, and gives up its banks.
  HarnessBuilder(const Subjects &What, const CommandLine &Line, bool IsLarge)
      : What(What), Line(Line), IsLarge(IsLarge),
        Memory(IsLarge ? MaxLocalMemory : FirstFarAddress) {}

  Expected<std::unique_ptr<Harness>> run();

private:
  struct Version {
    std::string Path, Bytes;
    image::Image Object;
    /// Where the link has put each of its sections.
    StringMap<uint32_t> Addresses;

    std::optional<uint32_t> getAddress(const image::Section *Home,
                                       uint32_t Offset) const {
      auto It = Home ? Addresses.find(Home->Name) : Addresses.end();
      return It == Addresses.end() ? std::nullopt
                                   : std::optional(It->second + Offset);
    }
  };

  std::string getName(StringRef Name, Role Who) const;
  Expected<std::string> isolate(const Unit &From, std::optional<Role> Who);
  void renameSymbols(ld::Program &P, const Unit &From, Role Who) const;
  void renameSections(ld::Program &P, Role Who) const;
  Expected<std::string> makeSupport();
  Error buildProgram();
  bool findMissingVariables();
  void findSections();
  void findVariables();
  void findTwins(Role Who);
  Error findFunctions();

  const Subjects &What;
  const CommandLine &Line;
  const bool IsLarge;
  const uint32_t Memory;
  ScratchFolder Scratch;
  std::array<Version, NumRoles> Versions;
  Arguments Objects;
  /// The names that earlier versions define.
  StringSet<> Taken;
  NameSet Missing;
  std::unique_ptr<ld::Job> Task;
  std::unique_ptr<ld::Program> Program;
  std::unique_ptr<Harness> Result = std::make_unique<Harness>();
};

std::string HarnessBuilder::getName(StringRef Name, Role Who) const {
  bool Clashes = Name == "main" || (Who != Reference && Taken.contains(Name));
  return Clashes ? formatv("{0}${1}", Name, unsigned(Who)).str() : Name.str();
}

void HarnessBuilder::renameSymbols(ld::Program &P, const Unit &From,
                                   Role Who) const {
  for (const std::unique_ptr<ld::ObjectFile> &File : P.Files)
    for (ld::Symbol &Sym : File->Symbols) {
      if (!Sym.isLocal() || !Sym.isNamed())
        continue;
      Sym.Name = From.getName(Sym.Name);
      if (From.MadeBy == Unit::Maker::Assembler &&
          What.Names.contains(Sym.Name)) {
        ld::Symbol &Global = P.intern(Sym.Name);
        Global = Sym;
        Global.Binding = ELF::STB_GLOBAL;
        Global.Name = P.Strings.save((From.HasPrefix ? "_" : "") + Sym.Name);
      }
    }
  for (ld::Symbol &Sym : P.Globals) {
    Sym.Name = From.getName(Sym.Name);
    if (Sym.Kind != ld::Symbol::Undefined)
      Sym.Name = P.Strings.save(getName(Sym.Name, Who));
  }
}

void HarnessBuilder::renameSections(ld::Program &P, Role Who) const {
  StringSet<> Seen;
  P.forEachSection([&](ld::InputSection &Section) {
    // Fetching goes by doublewords, so a shift would favour one version.
    if (Section.isCode() && ld::isOrdinary(Section.Name) &&
        Seen.insert(Section.Name).second)
      Section.Alignment = std::max(Section.Alignment, 8U);
    if (const ld::Vector *V = ld::findVector(Section.Name);
        V && Who != Reference) {
      Section.Name = P.Strings.save(VectorSection + Twine(V->Address));
      Section.Flags |= ELF::SHF_ALLOC | ELF::SHF_EXECINSTR;
    } else if (IsLarge && ld::getBankSection(Section.Name)) {
      Section.Name = P.Strings.save(
          (Section.isCode() ? ".text.eze" : ".data.eze") + Section.Name);
    }
  });
}

/// Makes one object of what is needed of From, with the names of its role.
Expected<std::string> HarnessBuilder::isolate(const Unit &From,
                                              std::optional<Role> Who) {
  ld::Options Opts;
  Opts.Relocatable = true;
  NameSet Wanted = What.Names;
  if (Who == Reference && What.Test)
    Wanted.set_union(What.Test->getUndefined());
  if (!Who)
    Wanted.insert("main");
  NameSet Defined = From.getDefined();
  for (StringRef Name : Wanted)
    if (Defined.contains(Name))
      Opts.Undefined.push_back((From.HasPrefix ? "_" : "") + Name.str());
  ld::Job Join(std::move(Opts));
  if (Error Err = Join.Inputs.add({From.Buffer->getBuffer(), From.Path}))
    return Err;
  ld::Program P(Join);
  if (Error Err = resolveSymbols(P, {}))
    return Err;
  allocateCommons(P);
  if (Who) {
    renameSymbols(P, From, *Who);
    renameSections(P, *Who);
  }
  for (ld::Symbol &Sym : P.Globals) {
    if (!Who)
      Sym.Name = From.getName(Sym.Name);
    if (Sym.Kind != ld::Symbol::Undefined)
      Taken.insert(Sym.Name);
  }
  return writeRelocatable(P);
}

Expected<std::string> HarnessBuilder::makeSupport() {
  // An array may be declared without its size.
  constexpr uint32_t SmallestVariable = 256;
  std::string Text = formatv(".global {0}\n{0}: b {0}\n", ReturnSymbol);
  if (!What.Test)
    Text += ".global main\nmain: nop\n b main\n";
  for (StringRef Name : Missing)
    Text += formatv(
        ".comm \"{0}\", {1}, 8\n", Name,
        std::max(What.Known->variables().lookup(Name)->Size, SmallestVariable));
  Expected<std::string> Object = assembleText({Text, "eze-check"}, {});
  return Object ? Scratch.add("eze-check.o", *Object) : Object.takeError();
}

Error HarnessBuilder::buildProgram() {
  Arguments Inputs = Objects;
  if (Error Err = makeSupport().moveInto(Inputs.emplace_back()))
    return Err;
  for (const Input &Word : Line.Inputs)
    Inputs.push_back(Word.Path);
  append_values(Inputs, "--no-whole-program",
                formatv("--local-memory={0}", Memory).str(), "-u",
                ReturnSymbol.str());
  for (Role Who : {Reference, Candidate, Oracle})
    if (What.Versions[Who])
      for (const image::Symbol &Sym : Versions[Who].Object.Symbols)
        if (Sym.Binding != ELF::STB_LOCAL && Sym.Home &&
            (What.Names.contains(Sym.Name.split('$').first) ||
             !Sym.Home->isCode()))
          append_values(Inputs, "-u", Sym.Name.str());
  if (!What.Test) {
    Result->Arena = {Memory - ArenaSize, Memory};
    if (none_of(Inputs, [](StringRef Word) { return Word.starts_with("-T"); }))
      Inputs.push_back(
          formatv("--defsym=__stack={0}", Result->Arena.Begin - 64));
  }

  Expected<ld::Options> Opts =
      ld::parseOptions(getLinkerArguments(Line, Inputs));
  if (!Opts)
    return Opts.takeError();
  Program.reset();
  Task = std::make_unique<ld::Job>(std::move(*Opts));
  if (Error Err = readScripts(*Task))
    return Err;
  if (Error Err = openInputs(*Task))
    return Err;
  return buildWholeProgram(*Task).moveInto(Program);
}

/// With no test to define them, they become inputs.
bool HarnessBuilder::findMissingVariables() {
  for (const ld::Symbol &Sym : Program->Globals)
    if (auto It = What.Known->variables().find(Sym.Name);
        !Sym.isDefined() && It != What.Known->variables().end())
      Missing.insert(It->first());
  return !Missing.empty();
}

void HarnessBuilder::findSections() {
  Program->forEachSection([&](ld::InputSection &Section) {
    const auto *From = find_if(Versions, [&](const Version &V) {
      return V.Path == Section.Origin->Name;
    });
    if (From == Versions.end() || !Section.IsLive || !Section.isAllocated() ||
        Section.Pool || Section.Size == 0 || ld::findVector(Section.Name))
      return;
    auto Who = Role(From - Versions.begin());
    Versions[Who].Addresses[Section.Name] = Section.Address;
    Range Place = {Section.Address, Section.Address + Section.Size};
    Result->Owners[Place.End] = {Place, Who};
    uint32_t Vector = 0;
    if (StringRef Rest = Section.Name;
        Rest.consume_front(VectorSection) && !Rest.getAsInteger(10, Vector))
      Result->Vectors[Who].emplace_back(Vector, Section.Address);
  });
  for (const ld::OutputSection *Output : Program->sectionsInMemory())
    if (Output->end() <= Memory)
      Result->DataEnd = Output->end();
  if (const image::Section *List =
          Result->Linked.findSection(elf::VolatileSection))
    for (size_t At = 0; At + 4 <= List->Bytes.size(); At += 4)
      Result->VolatileAccesses.insert(
          // Dropped code has the address -1, which the set reserves.
          std::min(support::endian::read32le(&List->Bytes[At]), ~2U));
}

void HarnessBuilder::findVariables() {
  for (const image::Item &Entry : findItems(Result->Linked)) {
    if (Entry.Kind == image::ItemKind::Code || !Entry.IsNamed)
      continue;
    Result->Variables.push_back({Entry.Name,
                                 {Entry.Address, Entry.end()},
                                 What.Known->variables().lookup(Entry.Name)});
    const ld::Symbol *Global = Program->find(Entry.Name);
    bool IsGlobal =
        Global && Global->isDefined() && Global->address() == Entry.Address;
    if ((IsGlobal || is_contained(What.Shared, Entry.Name)) &&
        Result->findOwner(Entry.Address) == Reference)
      Result->SharedVariables.insert(Entry.Address);
    Variable &Added = Result->Variables.back();
    Added.IsInput =
        Added.Contents && (Result->SharedVariables.contains(Entry.Address) ||
                           Missing.contains(Entry.Name));
  }
  sort(Result->Variables, [](const Variable &A, const Variable &B) {
    return A.Place.Begin < B.Place.Begin;
  });
}

void HarnessBuilder::findTwins(Role Who) {
  StringMap<Range> Originals;
  for (const image::Item &Entry : findItems(Versions[Reference].Object))
    if (auto At = Versions[Reference].getAddress(Entry.Home, Entry.Address);
        At && Entry.IsNamed)
      Originals[Entry.Name] = {*At, *At + Entry.Size};
  for (const image::Item &Entry : findItems(Versions[Who].Object)) {
    Range Original = Originals.lookup(StringRef(Entry.Name).split('$').first);
    std::optional<uint32_t> At =
        Versions[Who].getAddress(Entry.Home, Entry.Address);
    if (!At || Original.size() == 0)
      continue;
    // Of a function, only the entry corresponds.
    Original.End =
        Original.Begin + (Entry.Kind == image::ItemKind::Code
                              ? 1
                              : std::min(Original.size(), Entry.Size));
    Result->Twins.push_back({Original, *At,
                             Result->SharedVariables.contains(Original.Begin) &&
                                 !Result->isReadOnly(Original.Begin)});
  }
}

Error HarnessBuilder::findFunctions() {
  auto Library = readFile(getHelperLibraryPath());
  if (!Library)
    return Library.takeError();
  Expected<std::vector<image::Image>> Runtime = image::readImages(**Library);
  if (!Runtime)
    return Runtime.takeError();
  for (StringRef Name : What.Names)
    Result->Functions.push_back({Name.str(), What.Known->findFunction(Name)});

  for (Role Who : {Reference, Candidate, Oracle}) {
    if (!What.Versions[Who])
      continue;
    const Version &From = Versions[Who];
    report::NeedsFinder Finder(From.Object, *Runtime);
    for (Function &F : Result->Functions) {
      const auto Sym =
          find_if(From.Object.Symbols, [&](const image::Symbol &S) {
            return S.Binding != ELF::STB_LOCAL && S.Home &&
                   S.Name.split('$').first == F.Name;
          });
      if (Sym == From.Object.Symbols.end())
        continue;
      F.Entry[Who] = From.getAddress(Sym->Home, Sym->Address).value_or(0);
      if (F.Entry[Who] == 0)
        return createStringError("'" + F.Name + "' of " +
                                 What.Versions[Who]->Path + " has no code");
      if (Who == Oracle)
        continue;
      report::Needs Needed = Finder.find(*Sym->Home, Sym->Address);
      F.Bytes[Who] = Needed.total();
      for (const image::DecodedInst &I : Needed.Code)
        if (std::optional<uint32_t> At = From.getAddress(I.Home, I.Address))
          F.Code[Who].push_back(*At);
      sort(F.Code[Who]);
    }
  }
  return Error::success();
}

Expected<std::unique_ptr<Harness>> HarnessBuilder::run() {
  auto AddObject = [&](const Unit &From, std::optional<Role> Who,
                       std::string &Bytes) -> Error {
    if (Error Err = isolate(From, Who).moveInto(Bytes))
      return Err;
    return Scratch.add(sys::path::filename(From.Path), Bytes)
        .moveInto(Objects.emplace_back());
  };
  for (Role Who : {Reference, Candidate, Oracle}) {
    if (!What.Versions[Who])
      continue;
    Version &V = Versions[Who];
    if (Error Err = AddObject(*What.Versions[Who], Who, V.Bytes))
      return Err;
    V.Path = Objects.back();
    if (Error Err = image::readImage({V.Bytes, V.Path}).moveInto(V.Object))
      return Err;
  }
  if (std::string Bytes; What.Test)
    if (Error Err = AddObject(*What.Test, std::nullopt, Bytes))
      return Err;

  if (Error Err = buildProgram())
    return Err;
  if (!What.Test && findMissingVariables())
    if (Error Err = buildProgram())
      return Err;
  if (Error Err = checkProgram(*Program))
    return Err;
  if (Error Err = reserveStack(*Program))
    return Err;
  if (Error Err = writeExecutable(*Program, ld::KeptSymbols::All)
                      .moveInto(Result->Executable))
    return Err;
  if (Error Err = image::readImage({Result->Executable, "eze-check"})
                      .moveInto(Result->Linked))
    return Err;
  Result->Lines = std::make_unique<report::SourceLines>(Result->Linked);
  const ld::Symbol *Main = Program->find("main");
  if (!Main)
    return createStringError("the program's start-up must call main");
  Result->Main = Main->address();
  Result->ReturnAddress = Program->find(ReturnSymbol)->address();

  findSections();
  constexpr uint32_t LeastStack = 8 * 1024;
  if (Result->DataEnd + LeastStack > Memory - Result->Arena.size())
    return createStringError("the two versions leave no room for a stack");
  findVariables();
  for (StringRef Name : What.Shared)
    for (Role Who : {Reference, Candidate})
      if (!Versions[Who].Object.findSymbol(Name))
        return createStringError(What.Versions[Who]->Path +
                                 " has no variable '" + Name + "' to share");
  for (Role Who : {Candidate, Oracle})
    findTwins(Who);
  if (Error Err = findFunctions())
    return Err;
  return std::move(Result);
}

Expected<std::unique_ptr<Harness>> Harness::link(const Subjects &What,
                                                 const CommandLine &Line) {
  if (auto Small = expectedToOptional(
          HarnessBuilder(What, Line, /*IsLarge=*/false).run()))
    return std::move(*Small);
  return HarnessBuilder(What, Line, /*IsLarge=*/true).run();
}

} // namespace eze::check
