//===- CacheTables.cpp - What the cache manager reads ---------------------===//
//
// ABI/Fit.h describes the tables.
//
//===----------------------------------------------------------------------===//

#include "ABI/Fit.h"
#include "Link/Diagnostics.h"
#include "Link/Fit/Steps.h"
#include "Link/SectionNames.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;

namespace eze::ld {

static Error checkPositionIndependent(const InputSection &Code) {
  for (const Relocation &Rel : Code.Relocations)
    if (Rel.Type == R_EPIPHANY_SIMM8 || Rel.Type == R_EPIPHANY_SIMM24 ||
        Rel.Target->Section == &Code)
      return makeError(Code.describe(Rel.Offset) +
                       ": this code cannot run from the cache; give the "
                       "function a section, to keep it in the core");
  return Error::success();
}

namespace {

/// A section that grows by numbers.
struct TableSection {
  TableSection(ObjectFile &File, StringRef Name, uint32_t Alignment)
      : Section(File.addSection(Name)), Bytes(File.AddedBytes.emplace_back()) {
    Section.Flags = ELF::SHF_ALLOC;
    Section.Alignment = Alignment;
  }
  template <class Number> void add(Number Value) {
    raw_string_ostream OS(Bytes);
    support::endian::write(OS, Value, endianness::little);
    Section.Data = Bytes;
    Section.Size = Bytes.size();
  }
  /// For the number that is added next.
  void relocate(uint8_t Type, Symbol &Target, int32_t Addend = 0) {
    Section.Relocations.push_back({Section.Size, Type, &Target, Addend});
  }

  InputSection &Section;
  std::string &Bytes;
};

class TableBuilder {
public:
  TableBuilder(const Options &Opts, ObjectFile &File);
  void addShelf(ArrayRef<CachedCode> Functions, ArrayRef<std::string> Stubs);
  Error finish();

private:
  void addSlot(uint32_t Word);
  Symbol &defineNextSlot(StringRef Name);

  const Options &Opts;
  ObjectFile &File;
  TableSection Slots, Offsets, Shelves;
  StringMap<Symbol *> Declared;
  uint32_t CodeSize = 0;
};

TableBuilder::TableBuilder(const Options &Opts, ObjectFile &File)
    : Opts(Opts), File(File), Slots(File, SlotsSection, fit::SlotSize),
      Offsets(File, OffsetsSection, 2), Shelves(File, ShelvesSection, 8) {
  Slots.Section.Flags |= ELF::SHF_EXECINSTR;
  for (Symbol &Sym : File.Symbols)
    if (Sym.Kind == Symbol::Undefined)
      Declared[Sym.Name] = &Sym;
  Symbol &Relay = defineNextSlot(Opts.mangle(RelaySymbol));
  Relay.Binding = ELF::STB_LOCAL;
  Slots.relocate(R_EPIPHANY_SIMM24, *Declared[Opts.mangle(MissSymbol)]);
  addSlot(encodeBranch(0));
}

void TableBuilder::addSlot(uint32_t Word) {
  Slots.add(Word);
  Offsets.add<uint16_t>(CodeSize / fit::BlockAlignment);
}

Symbol &TableBuilder::defineNextSlot(StringRef Name) {
  Symbol &Sym = *Declared[Name];
  Sym.Kind = Symbol::Defined;
  Sym.Type = ELF::STT_FUNC;
  Sym.Section = &Slots.Section;
  Sym.File = &File;
  Sym.Value = Slots.Section.Size;
  // Only the stub of an exported function is of use to anyone else.
  if (Name.contains("__eze_entry.") || Name.contains("__eze_stub.")) {
    Sym.Name = "";
    Sym.Binding = ELF::STB_LOCAL;
  }
  return Sym;
}

void TableBuilder::addShelf(ArrayRef<CachedCode> Functions,
                            ArrayRef<std::string> Stubs) {
  constexpr uint32_t MoveToR12 = 0x2002800B;
  uint32_t Start = CodeSize;
  for (auto [Code, Rank] : Functions) {
    std::string Entry = Opts.mangle(getEntryName(Rank));
    if (!Stubs[Rank].empty()) {
      defineNextSlot(Stubs[Rank]).Size = 2 * fit::SlotSize;
      Slots.relocate(R_EPIPHANY_LOW, *Declared[Entry]);
      addSlot(MoveToR12);
    }
    defineNextSlot(Entry);
    addSlot(encodeBranch(-Slots.Section.Size));
    CodeSize += alignTo(Code->Size, fit::BlockAlignment);
  }
  Shelves.add(CodeSize / fit::BlockAlignment);
  Shelves.relocate(R_EPIPHANY_32, File.addLabel(*Functions.front().Code, 0),
                   -int32_t(Start));
  Shelves.add(uint32_t(0));
}

Error TableBuilder::finish() {
  if (CodeSize > fit::MaxCodeSize)
    return makeError("-feze-fit can cache " + Twine(fit::MaxCodeSize) +
                     " bytes of code, and the program has " + Twine(CodeSize));
  Offsets.add<uint16_t>(CodeSize / fit::BlockAlignment);
  return Error::success();
}

} // namespace

Error addCacheTables(const Options &Opts, ObjectFile &File,
                     ArrayRef<std::vector<CachedCode>> Shelves,
                     ArrayRef<std::string> Stubs) {
  TableBuilder Tables(Opts, File);
  for (ArrayRef<CachedCode> Functions : Shelves) {
    for (const CachedCode &Function : Functions)
      if (Error E = checkPositionIndependent(*Function.Code))
        return E;
    if (!Functions.empty())
      Tables.addShelf(Functions, Stubs);
  }
  return Tables.finish();
}

} // namespace eze::ld
