//===- ElfReader.cpp - Reads an ELF executable ----------------------------===//

#include "Device/ElfReader.h"
#include "ABI/ObjectFormat.h"
#include "Device/Bytes.h"
#include "Device/Error.h"
#include <algorithm>
#include <cinttypes>

using namespace eze::device;

/// The string at \p Offset of a table that ends in a zero byte.
static std::string_view stringAt(std::string_view Table, uint32_t Offset) {
  if (Offset >= Table.size() || Table.back() != '\0')
    throw Error("corrupt: a name lies outside its string table");
  return Table.data() + Offset;
}

std::string_view ElfReader::slice(uint64_t Offset, uint64_t Size,
                                  const char *What) const {
  std::string_view File = Program.Bytes;
  if (Size == 0)
    return {};
  if (Offset + Size > File.size())
    throw Error(format("truncated: %s ends at byte %" PRIu64
                       ", but the file has %zu",
                       What, Offset + Size, File.size()));
  return File.substr(Offset, Size);
}

std::string_view ElfReader::contents(unsigned SectionIndex,
                                     const char *What) const {
  if (SectionIndex >= SectionHeaders.size())
    throw Error(format("corrupt: %s is in section %u, which does not exist",
                       What, SectionIndex));
  const Elf32_Shdr &Entry = SectionHeaders[SectionIndex];
  return slice(Entry.sh_offset, Entry.sh_size, What);
}

template <typename T>
std::vector<T> ElfReader::table(uint32_t Offset, uint32_t Count,
                                uint32_t EntrySize, const char *What) const {
  if (Count == 0)
    return {};
  if (EntrySize != sizeof(T))
    throw Error(format("corrupt: %s has entries of %u bytes instead of %zu",
                       What, EntrySize, sizeof(T)));
  std::string_view Bytes = slice(Offset, uint64_t{Count} * sizeof(T), What);
  std::vector<T> Entries(Count);
  std::memcpy(Entries.data(), Bytes.data(), Bytes.size());
  return Entries;
}

void ElfReader::read() {
  readHeader();
  readSegments();
  readSections();
}

void ElfReader::readHeader() {
  if (Program.Bytes.compare(0, SELFMAG, ELFMAG) != 0)
    throw Error("not an ELF file");
  Header =
      loadAs<Elf32_Ehdr>(slice(0, sizeof(Header), "the ELF header").data());
  if (Header.e_machine != elf::ELFMachine)
    throw Error(format("not an Epiphany program: its ELF machine is 0x%x, "
                       "not 0x%x",
                       Header.e_machine, elf::ELFMachine));
  if (Header.e_ident[EI_CLASS] != ELFCLASS32 ||
      Header.e_ident[EI_DATA] != ELFDATA2LSB)
    throw Error("not an Epiphany program: not 32-bit little-endian ELF");
  if (Header.e_type == ET_REL)
    throw Error("an object file, not an executable; link it first");
  if (Header.e_type != ET_EXEC)
    throw Error(format("not an executable: its ELF type is %u", Header.e_type));
  Program.Entry = Header.e_entry;
}

void ElfReader::readSegments() {
  for (const Elf32_Phdr &Entry :
       table<Elf32_Phdr>(Header.e_phoff, Header.e_phnum, Header.e_phentsize,
                         "the program header table")) {
    if (Entry.p_type != PT_LOAD || Entry.p_memsz == 0)
      continue;
    if (Entry.p_filesz > Entry.p_memsz)
      throw Error(format("corrupt: the segment at 0x%x is larger in the file "
                         "than in memory",
                         Entry.p_vaddr));
    Program.Segments.push_back(
        {Entry.p_vaddr, Entry.p_memsz,
         slice(Entry.p_offset, Entry.p_filesz, "a segment")});
  }
}

void ElfReader::readSections() {
  SectionHeaders =
      table<Elf32_Shdr>(Header.e_shoff, Header.e_shnum, Header.e_shentsize,
                        "the section header table");
  if (SectionHeaders.empty())
    return;
  std::string_view Names = contents(Header.e_shstrndx, "the section names");
  for (const Elf32_Shdr &Entry : SectionHeaders) {
    std::string_view Name = stringAt(Names, Entry.sh_name);
    if (Entry.sh_flags & SHF_ALLOC)
      Program.Sections.push_back({Name, Entry.sh_addr, Entry.sh_size});
    if (Entry.sh_type == SHT_NOTE && Name == elf::NoteSection)
      readNote(slice(Entry.sh_offset, Entry.sh_size, elf::NoteSection));
  }
  auto Symbols = std::find_if(
      SectionHeaders.begin(), SectionHeaders.end(),
      [](const Elf32_Shdr &Entry) { return Entry.sh_type == SHT_SYMTAB; });
  if (Symbols != SectionHeaders.end())
    readSymbols(*Symbols);
}

void ElfReader::readSymbols(const Elf32_Shdr &Table) {
  std::string_view Names = contents(Table.sh_link, "the symbol names");
  for (const Elf32_Sym &Entry :
       table<Elf32_Sym>(Table.sh_offset, Table.sh_size / sizeof(Elf32_Sym),
                        Table.sh_entsize, "the symbol table")) {
    unsigned Type = ELF32_ST_TYPE(Entry.st_info);
    if (Entry.st_shndx == SHN_UNDEF || Type == STT_SECTION || Type == STT_FILE)
      continue;
    std::string_view Name = stringAt(Names, Entry.st_name);
    if (Name.empty())
      continue;
    bool InCode = Entry.st_shndx < SectionHeaders.size() &&
                  (SectionHeaders[Entry.st_shndx].sh_flags & SHF_EXECINSTR);
    Program.Symbols.push_back(
        {Name, Entry.st_value, Entry.st_size,
         Type == STT_FUNC || (Type == STT_NOTYPE && InCode),
         ELF32_ST_BIND(Entry.st_info) != STB_LOCAL});
  }
}

void ElfReader::readNote(std::string_view Note) {
  const elf::Note Usual;
  elf::Note Words;
  if (Note.size() < offsetof(elf::Note, Flags))
    throw Error("corrupt: .note.eze is too short");
  Note.copy(reinterpret_cast<char *>(&Words), sizeof(Words));
  if (Words.Type != Usual.Type ||
      std::memcmp(Words.Owner, Usual.Owner, sizeof(Words.Owner)) != 0)
    throw Error("corrupt: .note.eze holds a note of another kind");
  if (Words.Version > Usual.Version)
    throw Error(format("made by a later eze: its format version is %u, and "
                       "this release reads up to %u",
                       Words.Version, Usual.Version));
  Program.LocalMemory = Words.LocalMemory;
  Program.MaxCores = Words.MaxCores;
  Program.AssumesIntegerMode = Words.Flags & elf::Note::AssumesIntegerMode;
}
