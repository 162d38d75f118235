//===- Executable.cpp - Write the linked program --------------------------===//
//
// Copies and relocates the sections, then adds the symbols and eze's own
// records: .note.eze for loaders and .eze.why for eze-size.
//
//===----------------------------------------------------------------------===//

#include "Link/ElfImage.h"
#include "Link/Inclusion.h"
#include "Link/Output.h"
#include "Link/Relocations.h"
#include "Link/SectionNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/SHA1.h"

using namespace llvm;
using namespace llvm::ELF;

namespace eze::ld {
namespace {

class ExecutableWriter {
public:
  explicit ExecutableWriter(const Program &P) : P(P) {}
  Expected<std::string> write(KeptSymbols Kept);

private:
  std::string getContents(const OutputSection &Output);
  void addSection(const OutputSection &Output);
  void addSymbol(const Symbol &Sym);
  void addSymbols(KeptSymbols Kept);
  void addRelocations(unsigned SymbolTable);
  void addStockRecord();
  void addBuildId();
  void addNote();
  void addInclusions();
  void addPlacement();
  uint32_t getLocalMemory() const;
  uint32_t getMaxCores() const;
  uint32_t getEntry() const;

  const Program &P;
  ElfImage Image;
  DenseMap<const OutputSection *, unsigned> Indices;
  DenseMap<const Symbol *, unsigned> SymbolIndices;
  uint64_t FileSize = 0;
  ErrorList Errors;
};

std::string ExecutableWriter::getContents(const OutputSection &Output) {
  std::string Bytes(Output.Size, '\0');
  // A pattern is in step with addresses, so that nops stay whole.
  for (auto [Offset, Byte] : enumerate(Bytes))
    Byte = char(Output.Fill >> 8 * (3 - (Output.Address + Offset) % 4));
  for (const InputSection *Section : Output.Inputs) {
    char *Place = Bytes.data() + uint32_t(Section->Address - Output.Address);
    std::fill_n(Place, Section->Size, '\0');
    copy(Section->Data, Place);
    relocate(P, *Section, Place, Errors);
  }
  return Bytes;
}

void ExecutableWriter::addSection(const OutputSection &Output) {
  ElfImage::Section S;
  S.Name = Output.name();
  S.Type = Output.Type;
  S.Flags = Output.Flags;
  S.Address = Output.Address;
  S.Alignment = MinAlign(Output.Alignment, Output.Address);
  S.PhysicalAddress = Output.LoadAddress;
  // Loaders go by the virtual address, which all of an overlay shares.
  S.VirtualAddress = Output.Rule->InOverlay ? S.PhysicalAddress : S.Address;
  // The eSDK's loader clears a core's memory, but not external memory.
  if (S.Type == SHT_NOBITS && S.Address >= FirstGlobalAddress &&
      !Output.Rule->NoLoad && !Output.Inputs.empty())
    S.Type = SHT_PROGBITS;
  if (S.Type == SHT_NOBITS)
    S.ZeroCount = Output.Size;
  else if (Output.Size > MaxOutputSize - FileSize)
    return Errors.add("section " + Output.name() +
                      " would take the output past " +
                      Twine(MaxOutputSize >> 20) + " MB");
  else
    S.Bytes = getContents(Output);
  // So that a program which copies it from there finds it.
  S.IsLoadedTwice =
      Output.isAllocated() && Output.hasLoadImage() && P.canLoadImage(Output);
  FileSize += S.Bytes.size();
  Indices[&Output] = Image.addSection(std::move(S));
}

void ExecutableWriter::addSymbol(const Symbol &Sym) {
  Symbol Copy = Sym;
  if (!Sym.File)
    Copy.Binding = STB_GLOBAL;
  SymbolIndices[&Sym] = Image.addSymbol(
      Copy, Sym.address(), Indices.lookup_or(Sym.getOutput(), SHN_ABS));
}

void ExecutableWriter::addSymbols(KeptSymbols Kept) {
  for (const Symbol &Sym : P.VeneerSymbols)
    SymbolIndices[&Sym] =
        Image.addSymbol(Sym, Sym.address(), Indices.lookup(Sym.getOutput()));
  P.forEachSymbol([&](const Symbol &Sym) {
    if (Kept == KeptSymbols::All || !Sym.isLocal())
      addSymbol(Sym);
  });
  unsigned SymbolTable = Image.addSymbolTable();
  if (P.Opts.EmitRelocations)
    addRelocations(SymbolTable);
}

/// One against a symbol that is not kept has its address as the addend.
void ExecutableWriter::addRelocations(unsigned SymbolTable) {
  for (const OutputSection *Output : P.sectionsInMemory()) {
    std::string Entries;
    for (const InputSection *Section : Output->Inputs)
      for (const Relocation &Rel : Section->Relocations) {
        uint32_t Target = SymbolIndices.lookup(Rel.Target);
        appendWords(Entries,
                    {Section->Address + Rel.Offset, Target << 8 | Rel.Type,
                     Target ? Rel.Addend : Rel.Target->address(Rel.Addend)});
      }
    Image.addRelocations(std::move(Entries), Indices.lookup(Output),
                         SymbolTable);
  }
}

/// The eSDK's loader finds this by its name, and fills it for start-up to read.
void ExecutableWriter::addStockRecord() {
  if (!P.find(P.Opts.mangle(StockLoaderStep)) || !P.getStackTop())
    return;
  ElfImage::Section Record;
  Record.Name = EsdkGroupSection;
  Record.Type = SHT_NOBITS;
  Record.Address = *P.getStackTop() - StockRecordDepth;
  Record.ZeroCount = StockRecordSize;
  Image.addSection(std::move(Record));
}

void ExecutableWriter::addBuildId() {
  std::string Contents;
  for (const OutputSection *Output : P.sectionsInMemory()) {
    appendWords(Contents, {uint32_t(Output->Address), uint32_t(Output->Size)});
    Contents += Image.getSection(Indices.lookup(Output)).Bytes;
  }
  ArrayRef<uint8_t> Data = arrayRefFromStringRef(Contents);
  std::string Hash = P.Opts.Hash == BuildId::Md5
                         ? toStringRef(MD5::hash(Data)).str()
                         : toStringRef(SHA1::hash(Data)).str();
  std::string Bytes;
  appendWords(Bytes, {4, uint32_t(Hash.size()), NT_GNU_BUILD_ID});
  Bytes += std::string("GNU", 4) + Hash;
  Image.getSection(Image.addSection(".note.gnu.build-id", SHT_NOTE, Bytes))
      .Alignment = 4;
}

/// A script may describe a larger core than the chip's, with no option given.
uint32_t ExecutableWriter::getLocalMemory() const {
  if (P.Opts.LocalMemory)
    return *P.Opts.LocalMemory;
  uint64_t Highest = ChipLocalMemory;
  auto Cover = [&](uint64_t End) {
    if (End <= MaxLocalMemory)
      Highest = std::max(Highest, alignTo(End, BankSize));
  };
  for (const OutputSection *Output : P.sectionsInMemory())
    Cover(Output->end());
  if (std::optional<uint32_t> Stack = P.getStackTop())
    Cover(*Stack + 8ULL);
  return Highest;
}

/// An eSDK program has nothing that is sized by its group, and runs in any.
uint32_t ExecutableWriter::getMaxCores() const {
  bool IsLimited =
      P.Opts.MaxCores || P.Fit || P.Map.SectionNames.contains(ConfigSection);
  P.forEachSection([&](InputSection &Section) {
    IsLimited |= Section.Name.ends_with(WorkgroupTag);
  });
  return IsLimited ? P.Opts.groupSize() : MaxGroupSize;
}

void ExecutableWriter::addNote() {
  Note Record;
  Record.LocalMemory = getLocalMemory();
  Record.MaxCores = getMaxCores();
  Record.Flags = P.AssumesIntegerMode * Note::AssumesIntegerMode;
  std::string Bytes(reinterpret_cast<const char *>(&Record), sizeof(Record));
  Image.getSection(Image.addSection(NoteSection, SHT_NOTE, Bytes)).Alignment =
      4;
}

void ExecutableWriter::addInclusions() {
  std::string Pairs;
  for (const Inclusion &Entry : explainInclusions(P))
    Pairs += Entry.Name.str() + '\0' + Entry.Cause + '\0';
  Image.addSection(WhySection, SHT_PROGBITS, std::move(Pairs));
}

void ExecutableWriter::addPlacement() {
  std::string Triples;
  for (const FitLayout::Choice &C : P.Fit->Choices)
    Triples += C.Name + '\0' + C.Place + '\0' + C.Reason + '\0';
  Image.addSection(PlacementSection, SHT_PROGBITS, std::move(Triples));
}

uint32_t ExecutableWriter::getEntry() const {
  if (const Symbol *Entry = P.find(P.Entry); Entry->isDefined())
    return Entry->address();
  const OutputSection *Text = P.OutputsByName.lookup(".text");
  return Text ? Text->Address : 0;
}

Expected<std::string> ExecutableWriter::write(KeptSymbols Kept) {
  for (const std::unique_ptr<ObjectFile> &File : P.Files)
    checkShortAddresses(*File, Errors);
  for (const OutputSection *Output : P.sectionsInMemory())
    addSection(*Output);
  for (const OutputSection &Output : P.Outputs)
    if (!Output.isAllocated() && Output.Size != 0)
      addSection(Output);
  if (!Errors.empty())
    return Errors.toError();

  addStockRecord();
  addNote();
  if (P.Opts.Hash != BuildId::None)
    addBuildId();
  if (Kept != KeptSymbols::None) {
    addInclusions();
    if (P.Fit)
      addPlacement();
    addSymbols(Kept);
  }
  return Image.finish(ET_EXEC, getEntry());
}

} // namespace

Expected<std::string> writeExecutable(const Program &P, KeptSymbols Kept) {
  return ExecutableWriter(P).write(Kept);
}

} // namespace eze::ld
