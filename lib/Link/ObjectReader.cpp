//===- ObjectReader.cpp - Read ELF objects --------------------------------===//
//
// Turns an ELF object into an ObjectFile, or says what is wrong with it.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "Link/ObjectFile.h"
#include "Link/Relocations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELF.h"

using namespace llvm;
using namespace llvm::ELF;

namespace eze::ld {
namespace {

using ElfFile = object::ELFFile<object::ELF32LE>;
using SectionHeader = ElfFile::Elf_Shdr;

constexpr uint32_t MaxAlignment = 1 << 24;

class ObjectReader {
public:
  ObjectReader(const ElfFile &Elf, ObjectFile &File) : Elf(Elf), File(File) {}
  Error read();

private:
  Error checkHeader() const;
  Error readSection(const SectionHeader &Header);
  Error readSymbols(const SectionHeader &Table);
  Error placeSymbol(Symbol &Sym, uint32_t Index, bool IsExtended);
  Error readRelocations(const SectionHeader &Header);
  Error readGroup(const SectionHeader &Header);
  Error readAll(uint32_t Type,
                Error (ObjectReader::*Read)(const SectionHeader &));

  const ElfFile &Elf;
  ObjectFile &File;
  ArrayRef<SectionHeader> Headers;
  StringRef SectionNames;
  /// By ELF index; null for a section that is not itself linked.
  std::vector<InputSection *> Sections;
};

bool isValidAlignment(uint32_t Alignment) {
  return isPowerOf2_32(Alignment) && Alignment <= MaxAlignment;
}

Error ObjectReader::checkHeader() const {
  const ElfFile::Elf_Ehdr &Header = Elf.getHeader();
  if (Header.getFileClass() != ELFCLASS32 ||
      Header.getDataEncoding() != ELFDATA2LSB ||
      Header.e_machine != Epiphany::ELFMachine)
    return makeError("the object is for another machine (" +
                     convertEMachineToArchName(Header.e_machine) +
                     "), not the Epiphany");
  if (Header.e_type != ET_REL)
    return makeError("this is a linked program, not an object");
  uint64_t End = uint64_t(Header.e_shoff) + Header.e_shnum * sizeof(Headers[0]);
  if (End > Elf.getBufSize())
    return makeError("the object is truncated: it has " +
                     Twine(Elf.getBufSize()) + " bytes, and needs " +
                     Twine(End));
  return Error::success();
}

Error ObjectReader::readSection(const SectionHeader &Header) {
  Sections.push_back(nullptr);
  if (Header.sh_type == SHT_REL)
    return makeError("Epiphany relocations need addends, and these have none");
  if (is_contained({SHT_NULL, SHT_SYMTAB, SHT_STRTAB, SHT_RELA, SHT_GROUP,
                    SHT_SYMTAB_SHNDX},
                   Header.sh_type))
    return Error::success();

  Expected<StringRef> Name = Elf.getSectionName(Header, SectionNames);
  if (!Name)
    return Name.takeError();
  InputSection &Section = File.addSection(*Name);
  Sections.back() = &Section;
  Section.Type = Header.sh_type;
  Section.Flags = Header.sh_flags;
  Section.Alignment = std::max<uint32_t>(Header.sh_addralign, 1);
  Section.EntrySize = Header.sh_entsize;
  Section.Size = Header.sh_size;
  if (!isValidAlignment(Section.Alignment))
    return makeError("section " + Section.Name + " has a bad alignment, " +
                     Twine(Section.Alignment));
  if (Section.Flags & SHF_COMPRESSED)
    return makeError("section " + Section.Name +
                     " is compressed; compile without -gz");
  if (Section.Type != SHT_NOBITS) {
    Expected<ArrayRef<uint8_t>> Bytes = Elf.getSectionContents(Header);
    if (!Bytes)
      return makeError("the object is truncated: " +
                       toString(Bytes.takeError()));
    Section.Data = toStringRef(*Bytes);
  }
  if (Section.Name == Epiphany::BitcodeSection)
    File.Bitcode = Section.Data;
  Section.IsDiscarded = Section.Name == Epiphany::BitcodeSection ||
                        Section.Name == ".note.GNU-stack" ||
                        Section.Type == SHT_LLVM_ADDRSIG;
  return Error::success();
}

Error ObjectReader::placeSymbol(Symbol &Sym, uint32_t Index, bool IsExtended) {
  if (Index == SHN_UNDEF) {
    Sym.Value = 0;
    return Error::success();
  }
  Sym.Kind = Symbol::Defined;
  if (!IsExtended && Index == SHN_ABS)
    return Error::success();
  if (!IsExtended && Index == SHN_COMMON) {
    Sym.Kind = Symbol::Common;
    Sym.Value = std::max<uint32_t>(Sym.Value, 1);
    if (Sym.isLocal() || !isValidAlignment(Sym.Value))
      return makeError("bad common symbol " + quote(Sym.Name));
    return Error::success();
  }
  if (Index >= Sections.size())
    return makeError("symbol " + quote(Sym.Name) + " is in section " +
                     Twine(Index) + ", which is not there");
  Sym.Section = Sections[Index];
  if (Sym.Section && Sym.Type == STT_SECTION)
    Sym.Name = Sym.Section->Name;
  return Error::success();
}

Error ObjectReader::readSymbols(const SectionHeader &Table) {
  if (!File.Symbols.empty())
    return makeError("the object has two symbol tables");
  ElfFile::Elf_Sym_Range Entries;
  StringRef Names;
  ArrayRef<ElfFile::Elf_Word> Extended;
  if (Error E = Elf.symbols(&Table).moveInto(Entries))
    return E;
  if (Error E = Elf.getStringTableForSymtab(Table, Headers).moveInto(Names))
    return E;
  for (const SectionHeader &Header : Headers)
    if (Header.sh_type == SHT_SYMTAB_SHNDX)
      if (Error E = Elf.getSHNDXTable(Header, Headers).moveInto(Extended))
        return E;

  File.Symbols.resize(Entries.size());
  for (auto [Number, Entry, Sym] : enumerate(Entries, File.Symbols)) {
    if (Error E = Entry.getName(Names).moveInto(Sym.Name))
      return E;
    Sym.Binding = Entry.getBinding();
    Sym.Type = Entry.getType();
    Sym.Value = Entry.st_value;
    Sym.Size = Entry.st_size;
    Sym.File = &File;
    Sym.Origin = File.Origin;
    if (Sym.Type == STT_FILE && File.Origin->SourceName.empty())
      File.Origin->SourceName = Sym.Name;
    bool IsExtended = Entry.st_shndx == SHN_XINDEX && Number < Extended.size();
    uint32_t Index = IsExtended ? uint32_t(Extended[Number]) : Entry.st_shndx;
    if (Error E = placeSymbol(Sym, Index, IsExtended))
      return E;
  }
  return Error::success();
}

Error ObjectReader::readRelocations(const SectionHeader &Header) {
  if (Header.sh_info >= Sections.size() || !Sections[Header.sh_info])
    return makeError("some relocations are for a section that is not there");
  InputSection &Section = *Sections[Header.sh_info];
  ElfFile::Elf_Rela_Range Entries;
  if (Error E = Elf.relas(Header).moveInto(Entries))
    return E;

  for (const ElfFile::Elf_Rela &Entry : Entries) {
    uint32_t Offset = Entry.r_offset, Target = Entry.getSymbol(false);
    uint8_t Type = Entry.getType(false);
    auto Fail = [&](const Twine &Problem) {
      return makeError("the relocation at " + Section.Name + "+" + hex(Offset) +
                       " " + Problem);
    };
    const RelocationInfo *Info = getRelocationInfo(Type);
    if (!Info)
      return Fail("has the unknown type " + Twine(unsigned(Type)));
    if (uint64_t(Offset) + Info->Bytes > Section.Data.size())
      return Fail("lies outside its section");
    if (Target >= File.Symbols.size())
      return Fail("names a symbol that is not there");
    Section.Relocations.push_back(
        {Offset, Type, &File.Symbols[Target], Entry.r_addend});
  }
  return Error::success();
}

Error ObjectReader::readGroup(const SectionHeader &Header) {
  auto Words = Elf.getSectionContentsAsArray<ElfFile::Elf_Word>(Header);
  if (!Words)
    return Words.takeError();
  if (Words->empty() || Header.sh_info >= File.Symbols.size())
    return makeError("a section group has no signature");
  if (!(Words->front() & GRP_COMDAT))
    return Error::success();

  ComdatGroup &Group = File.Groups.emplace_back();
  Group.Signature = File.Symbols[Header.sh_info].Name;
  for (uint32_t Index : Words->drop_front()) {
    if (Index >= Sections.size())
      return makeError("group " + quote(Group.Signature) +
                       " names a section that is not there");
    if (Sections[Index])
      Group.Members.push_back(Sections[Index]);
  }
  return Error::success();
}

Error ObjectReader::readAll(
    uint32_t Type, Error (ObjectReader::*Read)(const SectionHeader &)) {
  for (const SectionHeader &Header : Headers)
    if (Header.sh_type == Type)
      if (Error E = (this->*Read)(Header))
        return E;
  return Error::success();
}

Error ObjectReader::read() {
  if (Error E = checkHeader())
    return E;
  if (Error E = Elf.sections().moveInto(Headers))
    return E;
  if (Error E = Elf.getSectionStringTable(Headers).moveInto(SectionNames))
    return E;
  for (const SectionHeader &Header : Headers)
    if (Error E = readSection(Header))
      return E;
  if (Error E = readAll(SHT_SYMTAB, &ObjectReader::readSymbols))
    return E;
  if (Error E = readAll(SHT_RELA, &ObjectReader::readRelocations))
    return E;
  return readAll(SHT_GROUP, &ObjectReader::readGroup);
}

Error readInto(ObjectFile &File) {
  StringRef Bytes = File.Origin->Bytes;
  StringRef Magic = ElfMagic;
  if (!Magic.starts_with(Bytes.take_front(Magic.size())))
    return makeError("this is neither an ELF object nor an archive");
  if (Bytes.size() < sizeof(ElfFile::Elf_Ehdr))
    return makeError("the object is truncated: it has " + Twine(Bytes.size()) +
                     " bytes");
  Expected<ElfFile> Elf = ElfFile::create(Bytes);
  if (!Elf)
    return Elf.takeError();
  return ObjectReader(*Elf, File).read();
}

} // namespace

Expected<std::unique_ptr<ObjectFile>> readObject(const Input &From) {
  auto File = std::make_unique<ObjectFile>();
  File->Origin = &From;
  if (Error E = readInto(*File))
    return makeError(From.describe() + ": " + toString(std::move(E)));
  return File;
}

} // namespace eze::ld
