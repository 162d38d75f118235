//===- ElfImage.h - Write an ELF file ---------------------------*- C++ -*-===//
//
// The file format alone, shared by executables and relocatable objects.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_ELFIMAGE_H
#define EZE_LINK_ELFIMAGE_H

#include "Link/ObjectFile.h"

namespace eze::ld {

/// The most that an output file may hold. Only a mistake comes near it.
inline constexpr uint64_t MaxOutputSize = 256 << 20;

class ElfImage {
public:
  struct Section {
    std::string Name;
    uint32_t Type = llvm::ELF::SHT_NULL;
    uint32_t Flags = 0;
    uint32_t Address = 0;
    uint32_t Alignment = 1;
    uint32_t EntrySize = 0;
    uint32_t Link = 0, Info = 0;
    std::string Bytes;
    /// For SHT_NOBITS, in place of Bytes.
    uint32_t ZeroCount = 0;
    /// For the section's segment: where a loader puts it, and where objcopy.
    uint32_t VirtualAddress = 0, PhysicalAddress = 0;
    /// A second segment puts it at its physical address too.
    bool IsLoadedTwice = false;

    uint32_t size() const { return Bytes.size() + ZeroCount; }
  };

  /// Returns the section's index.
  unsigned addSection(Section New);
  unsigned addSection(llvm::StringRef Name, uint32_t Type, std::string Bytes);
  Section &getSection(unsigned Index) { return Sections[Index]; }

  /// Returns the symbol's index. Local symbols must be added first.
  unsigned addSymbol(const Symbol &Sym, uint32_t Value, unsigned SectionIndex);
  /// Returns the index of the table's section.
  unsigned addSymbolTable();
  /// Adds nothing if there are no \p Entries.
  void addRelocations(std::string Entries, unsigned For, unsigned SymbolTable);

  /// In an executable, each allocated section is also in a segment.
  llvm::Expected<std::string> finish(uint16_t FileType, uint32_t Entry);

private:
  struct Segment;
  std::vector<Segment> findSegments();

  std::deque<Section> Sections = std::deque<Section>(1);
  std::string Symbols = std::string(sizeof(llvm::ELF::Elf32_Sym), '\0');
  std::string SymbolNames = std::string(1, '\0');
  unsigned LocalCount = 1;
};

/// Appends little-endian 32-bit words.
void appendWords(std::string &Bytes, llvm::ArrayRef<uint32_t> Words);

} // namespace eze::ld

#endif
