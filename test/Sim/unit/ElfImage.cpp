//===- ElfImage.cpp - Executables for tests -------------------------------===//

#include "ElfImage.h"
#include <cstring>
#include <elf.h>

using namespace eze::sim::test;

/// Each returns the offset of what it adds.
template <typename T>
static uint32_t append(std::string &File, const std::vector<T> &Items) {
  uint32_t Offset = File.size();
  File.append(reinterpret_cast<const char *>(Items.data()),
              Items.size() * sizeof(T));
  return Offset;
}

static uint32_t addName(std::vector<char> &Table, const std::string &Name) {
  uint32_t Offset = Table.size();
  Table.insert(Table.end(), Name.c_str(), Name.c_str() + Name.size() + 1);
  return Offset;
}

std::string ElfImage::bytes() const {
  std::string File(sizeof(Elf32_Ehdr), '\0');
  std::vector<char> Names{0};
  std::vector<Elf32_Shdr> Sections(1);
  auto AddSection = [&](const std::string &Name, uint32_t Type,
                        const auto &Items) -> Elf32_Shdr & {
    Elf32_Shdr &Entry = Sections.emplace_back();
    Entry.sh_name = addName(Names, Name);
    Entry.sh_type = Type;
    Entry.sh_offset = append(File, Items);
    Entry.sh_size = File.size() - Entry.sh_offset;
    return Entry;
  };

  std::vector<Elf32_Phdr> Segments;
  for (const Part &P : Parts) {
    Elf32_Shdr &Entry = AddSection(P.Name, SHT_PROGBITS, P.Words);
    Segments.push_back({PT_LOAD, Entry.sh_offset, P.Address, P.Address,
                        Entry.sh_size, Entry.sh_size + P.ZeroBytes, PF_R, 4});
    Entry.sh_flags = SHF_ALLOC;
    Entry.sh_addr = P.Address;
    Entry.sh_size += P.ZeroBytes;
  }
  if (!Note.empty())
    AddSection(".note.eze", SHT_NOTE, Code{4, 12, 1, 0x657A65} + Note);

  std::vector<Elf32_Sym> Symbols(1);
  for (const Label &L : Labels)
    Symbols.push_back({addName(Names, L.Name), L.Address, L.Size,
                       uint8_t(ELF32_ST_INFO(
                           STB_GLOBAL, L.IsFunction ? STT_FUNC : STT_OBJECT)),
                       0, SHN_ABS});
  Elf32_Shdr &Table = AddSection(".symtab", SHT_SYMTAB, Symbols);
  Table.sh_entsize = sizeof(Elf32_Sym);
  Table.sh_link = Sections.size();
  AddSection(".strtab", SHT_STRTAB, Names);

  Elf32_Ehdr Header{};
  std::memcpy(Header.e_ident, ELFMAG "\1\1\1", SELFMAG + 3);
  Header.e_type = ET_EXEC;
  Header.e_machine = 0x1223;
  Header.e_entry = Entry;
  Header.e_phoff = append(File, Segments);
  Header.e_phentsize = sizeof(Elf32_Phdr);
  Header.e_phnum = Segments.size();
  Header.e_shoff = append(File, Sections);
  Header.e_shentsize = sizeof(Elf32_Shdr);
  Header.e_shnum = Sections.size();
  Header.e_shstrndx = Sections.size() - 1;
  std::memcpy(File.data(), &Header, sizeof(Header));
  return File;
}
