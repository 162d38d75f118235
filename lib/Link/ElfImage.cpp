//===- ElfImage.cpp - Write an ELF file -----------------------------------===//
//
// The headers come first and lie in no segment, since the eSDK's loader copies
// every segment into the core.
//
//===----------------------------------------------------------------------===//

#include "Link/ElfImage.h"
#include "ABI/AddressSpace.h"
#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::ELF;

namespace eze::ld {

void appendWords(std::string &Bytes, ArrayRef<uint32_t> Words) {
  for (uint32_t Word : Words) {
    Bytes.append(4, '\0');
    support::endian::write32le(&Bytes[Bytes.size() - 4], Word);
  }
}

static uint32_t packHalves(uint32_t First, uint32_t Second) {
  return First | Second << 16;
}

static uint32_t appendString(std::string &Table, StringRef Text) {
  if (Text.empty())
    return 0;
  uint32_t Offset = Table.size();
  Table.append(Text.begin(), Text.end()).push_back('\0');
  return Offset;
}

unsigned ElfImage::addSection(Section New) {
  Sections.push_back(std::move(New));
  return Sections.size() - 1;
}

unsigned ElfImage::addSection(StringRef Name, uint32_t Type,
                              std::string Bytes) {
  Section New;
  New.Name = Name;
  New.Type = Type;
  New.Bytes = std::move(Bytes);
  return addSection(std::move(New));
}

unsigned ElfImage::addSymbol(const Symbol &Sym, uint32_t Value,
                             unsigned SectionIndex) {
  appendWords(Symbols, {appendString(SymbolNames, Sym.Name), Value, Sym.Size,
                        packHalves(Sym.Binding << 4 | Sym.Type, SectionIndex)});
  LocalCount += Sym.isLocal();
  return Symbols.size() / sizeof(Elf32_Sym) - 1;
}

unsigned ElfImage::addSymbolTable() {
  unsigned Index = addSection(".symtab", SHT_SYMTAB, Symbols);
  Section &Table = Sections[Index];
  Table.Alignment = 4;
  Table.EntrySize = sizeof(Elf32_Sym);
  Table.Info = LocalCount;
  Table.Link = addSection(".strtab", SHT_STRTAB, SymbolNames);
  return Index;
}

void ElfImage::addRelocations(std::string Entries, unsigned For,
                              unsigned SymbolTable) {
  if (Entries.empty())
    return;
  Section &S = Sections[addSection(".rela" + Sections[For].Name, SHT_RELA,
                                   std::move(Entries))];
  S.Flags = SHF_INFO_LINK;
  S.Alignment = 4;
  S.EntrySize = sizeof(Elf32_Rela);
  S.Link = SymbolTable;
  S.Info = For;
}

static uint32_t getSegmentFlags(uint32_t SectionFlags) {
  return PF_R | (SectionFlags & SHF_WRITE ? PF_W : 0) |
         (SectionFlags & SHF_EXECINSTR ? PF_X : 0);
}

struct ElfImage::Segment {
  uint32_t Address = 0, PhysicalAddress = 0, Size = 0, Flags = 0;
  std::string Bytes;
  std::vector<const Section *> Members;

  Segment(uint32_t Start, uint32_t Physical)
      : Address(alignDown(Start, isLocal(Start) ? 8 : 4)),
        PhysicalAddress(Physical - (Start - Address)) {}

  void add(const Section &S, uint32_t Start) {
    Size = std::max(Size, Start - Address + S.size());
    Flags |= getSegmentFlags(S.Flags);
    if (S.Bytes.empty())
      return;
    Bytes.resize(std::max(Bytes.size(), Start - Address + S.Bytes.size()));
    copy(S.Bytes, Bytes.begin() + (Start - Address));
  }
};

/// The eSDK's loader copies a segment to device memory with memcpy, which needs
/// it aligned. So sections that share their first bytes' word share a segment.
std::vector<ElfImage::Segment> ElfImage::findSegments() {
  auto Loaded = to_vector(make_pointer_range(make_filter_range(
      Sections, [](const Section &S) { return S.Flags & SHF_ALLOC; })));
  stable_sort(Loaded, [](const Section *A, const Section *B) {
    return A->VirtualAddress < B->VirtualAddress;
  });
  std::vector<Segment> Segments, Copies;
  for (const Section *S : Loaded) {
    Segment Own(S->VirtualAddress, S->PhysicalAddress);
    Segment *Last = Segments.empty() ? nullptr : &Segments.back();
    bool Shares = Last && Own.Address - Last->Address < Last->Bytes.size();
    // Sections that are stored apart need a segment each, for objcopy's sake.
    if (Shares && Own.PhysicalAddress - Own.Address !=
                      Last->PhysicalAddress - Last->Address) {
      Own.Bytes = Last->Bytes.substr(Own.Address - Last->Address,
                                     S->VirtualAddress - Own.Address);
      Own.Size = Own.Bytes.size();
      Shares = false;
    }
    if (!Shares)
      Segments.push_back(std::move(Own));
    Segments.back().add(*S, S->VirtualAddress);
    Segments.back().Members.push_back(S);
  }

  erase_if(Loaded, [](const Section *S) { return !S->IsLoadedTwice; });
  stable_sort(Loaded, [](const Section *A, const Section *B) {
    return A->PhysicalAddress < B->PhysicalAddress;
  });
  for (const Section *S : Loaded) {
    Segment Own(S->PhysicalAddress, S->PhysicalAddress);
    if (Copies.empty() ||
        Own.Address - Copies.back().Address >= Copies.back().Size)
      Copies.push_back(std::move(Own));
    Copies.back().add(*S, S->PhysicalAddress);
  }
  // A copy's padding must not undo the end of the section before it.
  for (Segment &Copy : Copies)
    for (const Segment &Before : Segments)
      if (uint32_t At = Copy.Address - Before.Address; At < Before.Bytes.size())
        copy(StringRef(Before.Bytes).substr(At).take_front(Copy.Size),
             Copy.Bytes.begin());
  append_range(Segments, Copies);
  return Segments;
}

Expected<std::string> ElfImage::finish(uint16_t FileType, uint32_t Entry) {
  unsigned NamesIndex = addSection(".shstrtab", SHT_STRTAB, {'\0'});
  if (Sections.size() >= SHN_LORESERVE)
    return makeError("the output would have " + Twine(Sections.size()) +
                     " sections, which is more than ELF's " +
                     Twine(SHN_LORESERVE - 1));
  std::vector<uint32_t> Names;
  Names.reserve(Sections.size());
  for (const Section &S : Sections)
    Names.push_back(appendString(Sections[NamesIndex].Bytes, S.Name));

  std::vector<Segment> Loaded;
  if (FileType == ET_EXEC)
    Loaded = findSegments();
  uint32_t SegmentCount = Loaded.size();
  std::string File(sizeof(Elf32_Ehdr) + SegmentCount * sizeof(Elf32_Phdr),
                   '\0');
  std::string Segments, Headers(sizeof(Elf32_Shdr), '\0');
  DenseMap<const Section *, uint32_t> Offsets;
  for (const Segment &Part : Loaded) {
    File.resize(alignTo(File.size(), 8));
    uint32_t Offset = File.size();
    File += Part.Bytes;
    appendWords(Segments,
                {PT_LOAD, Offset, Part.Address, Part.PhysicalAddress,
                 uint32_t(Part.Bytes.size()), Part.Size, Part.Flags, 1});
    for (const Section *S : Part.Members)
      Offsets[S] = Offset + (S->VirtualAddress - Part.Address);
  }
  for (const auto &[S, Name] : drop_begin(zip(Sections, Names))) {
    auto [Offset, IsNew] = Offsets.try_emplace(&S);
    if (IsNew) {
      File.resize(alignTo(File.size(), std::min(S.Alignment, 8U)));
      Offset->second = File.size();
      File += S.Bytes;
    }
    appendWords(Headers, {Name, S.Type, S.Flags, S.Address, Offset->second,
                          S.size(), S.Link, S.Info, S.Alignment, S.EntrySize});
  }
  File.resize(alignTo(File.size(), 4));

  std::string Start = {'\x7f',     'E',         'L',       'F',
                       ELFCLASS32, ELFDATA2LSB, EV_CURRENT};
  Start.resize(EI_NIDENT);
  appendWords(Start, {packHalves(FileType, Epiphany::ELFMachine), EV_CURRENT,
                      Entry, uint32_t(SegmentCount ? sizeof(Elf32_Ehdr) : 0),
                      uint32_t(File.size()), /*e_flags=*/0,
                      packHalves(sizeof(Elf32_Ehdr), sizeof(Elf32_Phdr)),
                      packHalves(SegmentCount, sizeof(Elf32_Shdr)),
                      packHalves(Sections.size(), NamesIndex)});
  copy(Start + Segments, File.begin());
  return File + Headers;
}

} // namespace eze::ld
