//===- Image.h - An object or executable, as reports see it -----*- C++ -*-===//
//
// The sections, symbols and relocations of one ELF file, ours or GNU's. All
// that refers into the file is checked once, here.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_IMAGE_IMAGE_H
#define EZE_IMAGE_IMAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <string>
#include <vector>

namespace eze::image {

struct Section;

struct Symbol {
  /// A section symbol has its section's name.
  llvm::StringRef Name;
  uint32_t Address = 0;
  uint32_t Size = 0;
  uint8_t Type = 0;
  uint8_t Binding = 0;
  uint16_t SectionIndex = 0;
  /// Null if it is undefined, absolute or common.
  const Section *Home = nullptr;
};

struct Relocation {
  uint32_t Address;
  uint8_t Type;
  const Symbol *Target;
  int32_t Addend;
};

struct Section {
  llvm::StringRef Name;
  uint32_t Type = 0;
  uint32_t Flags = 0;
  uint32_t Address = 0;
  uint32_t Size = 0;
  uint32_t FileOffset = 0;
  uint32_t Alignment = 0;
  /// Empty for bss.
  llvm::ArrayRef<uint8_t> Bytes;
  /// By address.
  std::vector<Relocation> Relocations;
  /// The symbols that name its contents: by address, and the best name first.
  std::vector<const Symbol *> Labels;

  bool isAllocated() const { return Flags & llvm::ELF::SHF_ALLOC; }
  bool isCode() const { return Flags & llvm::ELF::SHF_EXECINSTR; }
  bool isBss() const { return Type == llvm::ELF::SHT_NOBITS; }
  uint64_t end() const { return uint64_t(Address) + Size; }
  bool contains(uint64_t At) const { return Address <= At && At < end(); }

  const Relocation *findRelocation(uint32_t At) const;
  /// The nearest label at or before At, if any.
  const Symbol *findLabel(uint32_t At) const;
};

/// Refers to the buffer that it was read from.
struct Image {
  Image() = default;
  Image(Image &&) = default;
  Image &operator=(Image &&) = default;

  /// The path, or archive(member).
  std::string Name;
  bool IsExecutable = false;
  uint32_t Entry = 0;
  std::vector<Section> Sections;
  std::vector<Symbol> Symbols;

  const Section *findSection(llvm::StringRef SectionName) const;
  /// The allocated section that holds an address of an executable.
  const Section *findSectionAt(uint32_t Address) const;
  const Symbol *findSymbol(llvm::StringRef SymbolName) const;
};

llvm::Expected<Image> readImage(llvm::MemoryBufferRef File);

/// One image for an ELF file, and one a member for an archive.
llvm::Expected<std::vector<Image>> readImages(llvm::MemoryBufferRef File);

} // namespace eze::image

#endif
