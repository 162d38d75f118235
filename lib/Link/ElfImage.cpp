//===- ElfImage.cpp - Write an ELF file -----------------------------------===//
//
// The headers come first and lie in no segment, since the eSDK's loader copies
// every segment into the core.
//
//===----------------------------------------------------------------------===//

#include "Link/ElfImage.h"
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

static uint32_t getSegmentFlags(uint32_t SectionFlags) {
  return PF_R | (SectionFlags & SHF_WRITE ? PF_W : 0) |
         (SectionFlags & SHF_EXECINSTR ? PF_X : 0);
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

  auto IsSegment = [&](const Section &S) {
    return FileType == ET_EXEC && (S.Flags & SHF_ALLOC);
  };
  uint32_t SegmentCount = count_if(Sections, IsSegment);
  std::string File(sizeof(Elf32_Ehdr) + SegmentCount * sizeof(Elf32_Phdr),
                   '\0');
  std::string Segments, Headers(sizeof(Elf32_Shdr), '\0');
  for (const auto &[S, Name] : drop_begin(zip(Sections, Names))) {
    uint32_t FileAlignment = std::min(S.Alignment, 8U);
    File.resize(alignTo(File.size(), FileAlignment));
    uint32_t Offset = File.size();
    File += S.Bytes;
    appendWords(Headers, {Name, S.Type, S.Flags, S.Address, Offset, S.size(),
                          S.Link, S.Info, S.Alignment, S.EntrySize});
    if (IsSegment(S))
      appendWords(Segments, {PT_LOAD, Offset, S.VirtualAddress,
                             S.PhysicalAddress, uint32_t(S.Bytes.size()),
                             S.size(), getSegmentFlags(S.Flags), 1});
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
