//===- ObjectFile.h - Sections, symbols and relocations ---------*- C++ -*-===//
//
// An object as the linker holds it. The reader checks every index and offset,
// so later steps need not.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_OBJECTFILE_H
#define EZE_LINK_OBJECTFILE_H

#include "Link/Inputs.h"
#include "llvm/BinaryFormat/ELF.h"
#include <deque>

namespace eze::ld {

struct InputSection;
struct ObjectFile;
struct OutputSection;

struct Symbol {
  enum KindType : uint8_t { Undefined, Common, Defined };

  llvm::StringRef Name;
  KindType Kind = Undefined;
  uint8_t Binding = llvm::ELF::STB_LOCAL;
  uint8_t Type = llvm::ELF::STT_NOTYPE;
  /// Some object names it.
  bool IsReferenced = false;
  /// Null for an absolute symbol.
  InputSection *Section = nullptr;
  /// For a common symbol, its alignment.
  uint32_t Value = 0;
  uint32_t Size = 0;
  /// The object that holds the definition.
  ObjectFile *File = nullptr;
  /// The input that it came from, also after whole-program compilation.
  const Input *Origin = nullptr;
  /// What the script made of it, which overrides any other definition.
  std::optional<uint32_t> Assigned;
  const OutputSection *AssignedIn = nullptr;

  bool isLocal() const { return Binding == llvm::ELF::STB_LOCAL; }
  bool isWeak() const { return Binding == llvm::ELF::STB_WEAK; }
  bool isDefined() const { return Assigned || Kind == Defined; }
  /// Not the stand-in for a section or a file, nor a temporary label.
  bool isNamed() const {
    return !Name.empty() && Type != llvm::ELF::STT_SECTION &&
           Type != llvm::ELF::STT_FILE && !Name.starts_with(".L");
  }
  uint32_t address(int32_t Addend = 0) const;
  /// Null for an absolute symbol.
  const OutputSection *getOutput() const;
};

struct Relocation {
  uint32_t Offset = 0;
  uint8_t Type = 0;
  Symbol *Target = nullptr;
  int32_t Addend = 0;
};

struct InputSection {
  llvm::StringRef Name;
  uint32_t Type = llvm::ELF::SHT_PROGBITS;
  uint32_t Flags = 0;
  uint32_t Alignment = 1;
  uint32_t EntrySize = 0;
  uint32_t Size = 0;
  /// Empty if the section is all zeros.
  llvm::StringRef Data;
  std::vector<Relocation> Relocations;
  /// Both are null for a section that the linker makes.
  ObjectFile *File = nullptr;
  const Input *Origin = nullptr;

  /// Dropped by the script, or for another copy of its group.
  bool IsDiscarded = false;
  bool IsKept = false;
  bool IsLive = false;
  /// It takes memory, and neither the script nor the linker has a place for it.
  bool IsOrphan = false;
  /// One of the tables of constructors or destructors that our start-up walks.
  bool IsInJoinedTable = false;
  OutputSection *Output = nullptr;
  /// The item of the output section's rule that took it.
  unsigned Item = 0;
  uint32_t Address = 0;

  /// Once its constants are pooled: the pool, and where each piece went.
  InputSection *Pool = nullptr;
  std::vector<std::pair<uint32_t, uint32_t>> Pieces;

  bool isAllocated() const { return Flags & llvm::ELF::SHF_ALLOC; }
  bool isCode() const { return Flags & llvm::ELF::SHF_EXECINSTR; }
  bool isDebug() const {
    return Name.starts_with(".debug") || Name.starts_with(".stab");
  }
  uint32_t addressOf(uint32_t Offset) const;
  /// How messages name a place in it: the input, and the function or variable.
  std::string describe(uint32_t Offset) const;
};

/// Sections of which a program needs only one copy.
struct ComdatGroup {
  llvm::StringRef Signature;
  std::vector<InputSection *> Members;
};

/// An object that is no file, and so owns its bytes.
struct GeneratedInput : Input {
  llvm::SmallVector<char, 0> Storage;
};

struct ObjectFile {
  const Input *Origin = nullptr;
  std::unique_ptr<GeneratedInput> Generated;
  std::deque<InputSection> Sections;
  /// As the object has them. Once it is linked, its relocations point to the
  /// program's symbols in place of those here that are not local.
  std::vector<Symbol> Symbols;
  /// What the linker's own sections in it refer to, and hold.
  std::deque<Symbol> AddedSymbols;
  std::deque<std::string> AddedBytes;
  std::vector<ComdatGroup> Groups;
  llvm::StringRef Bitcode;
  /// Built on first use.
  mutable llvm::DenseMap<const InputSection *, std::vector<const Symbol *>>
      SortedSymbols;

  InputSection &addSection(llvm::StringRef Name);
  /// A symbol with no name, for a relocation.
  Symbol &addLabel(InputSection &Section, uint32_t Offset);
  /// The symbols that name places in \p Section, by address.
  llvm::ArrayRef<const Symbol *> symbolsIn(const InputSection &Section) const;
  /// The function or variable that \p Offset lies in, or else follows.
  const Symbol *symbolAt(const InputSection &Section, uint32_t Offset) const;
};

llvm::Expected<std::unique_ptr<ObjectFile>> readObject(const Input &From);

} // namespace eze::ld

#endif
