//===- Script.h - A parsed linker script ------------------------*- C++ -*-===//
//
// The script as written. It holds no addresses, so that one script serves every
// layout that a link tries.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_SCRIPT_SCRIPT_H
#define EZE_LINK_SCRIPT_SCRIPT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace eze::ld {

// Names point into the script's text, which must outlive the Script.

struct Location {
  llvm::StringRef File;
  unsigned Line = 0;

  std::string str() const { return File.str() + ":" + std::to_string(Line); }
};

struct Expr {
  enum KindType {
    Number,
    Symbol,
    Dot,
    Negate,
    Complement,
    Not,
    Conditional,
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Equal,
    NotEqual,
    BitAnd,
    BitXor,
    BitOr,
    And,
    Or,
    Min,
    Max,
    Align,
    Absolute,
    Log2Ceiling,
    Assert,
    Defined,
    Origin,
    Length,
    Address,
    LoadAddress,
    SizeOf,
    AlignOf,
  };

  KindType Kind = Number;
  Location Where;
  uint64_t Value = 0;
  /// A symbol, a section, a region or a message.
  llvm::StringRef Name;
  std::vector<Expr> Operands;
  unsigned Depth = 0;
};

/// With no name it is evaluated for its ASSERT alone.
struct Assignment {
  enum KindType { Plain, Provide, CommandLine };

  llvm::StringRef Name;
  Expr Value;
  KindType Kind = Plain;
};

/// FILE, ARCHIVE:MEMBER, ARCHIVE: or :FILE.
struct FilePattern {
  std::optional<llvm::GlobPattern> Archive;
  llvm::GlobPattern File;
  bool OutsideArchives = false;
};

enum class SortOrder { None, ByName, ByAlignment, ByInitPriority };

struct SectionPattern {
  llvm::GlobPattern Name;
  std::vector<FilePattern> ExcludedFiles;
};

/// Says which input sections go at this point of an output section.
struct InputRule {
  FilePattern Files;
  std::vector<SectionPattern> Sections;
  SortOrder Order = SortOrder::None;
  bool SortFiles = false;
  bool Keep = false;
};

/// BYTE, SHORT, LONG or QUAD.
struct DataItem {
  unsigned Size = 0;
  Expr Value;
};

/// Describes an output section.
struct SectionRule {
  enum ConstraintType { Always, OnlyReadOnly, OnlyWritable };

  llvm::StringRef Name;
  Location Where;
  std::optional<Expr> Address, LoadAddress, Alignment, InputAlignment, Fill;
  llvm::StringRef Region, LoadRegion;
  ConstraintType Constraint = Always;
  bool NoLoad = false;
  /// (INFO), (COPY) and their kin.
  bool IsUnallocated = false;
  bool IsReadOnly = false;
  bool IsInserted = false;
  bool InOverlay = false;
  /// Made by the linker, for input that the script does not mention.
  bool IsOrphan = false;
  std::vector<std::variant<Assignment, InputRule, DataItem>> Items;

  bool discards() const { return Name == "/DISCARD/"; }
};

struct RegionRule {
  llvm::StringRef Name;
  /// Such as "rx!w": which sections come here if they name no region.
  llvm::StringRef Attributes;
  Expr Origin, Length;
};

using Command = std::variant<Assignment, RegionRule, SectionRule>;

/// The commands before an INSERT, which go next to a section of another script.
struct Insertion {
  std::vector<Command> Commands;
  llvm::StringRef Anchor;
  bool IsAfter = false;
  Location Where;
};

struct Script {
  std::vector<Command> Commands;
  std::vector<Insertion> Insertions;
  /// The region that each REGION_ALIAS stands for.
  llvm::StringMap<llvm::StringRef> RegionAliases;
  llvm::StringRef Entry;
  std::vector<llvm::StringRef> Inputs, SearchDirs, Externs;

  /// Symbols given a value by PROVIDE, by any other assignment, and read.
  llvm::StringSet<> Provided, Assigned;
  std::vector<llvm::StringRef> Read;
  /// Every input section pattern, as it is spelt.
  llvm::StringSet<> SectionNames;

  bool defines(llvm::StringRef Name) const {
    return Assigned.contains(Name) || Provided.contains(Name);
  }
};

/// Finds and reads the file of an INCLUDE.
using IncludeOpener =
    llvm::function_ref<llvm::Expected<llvm::MemoryBufferRef>(llvm::StringRef)>;

/// Appends the commands of \p Text to \p Into.
llvm::Error parseScript(llvm::MemoryBufferRef Text, IncludeOpener Open,
                        Script &Into);

/// Moves the commands of each INSERT to their place, once all scripts are read.
llvm::Error applyInsertions(Script &Into);

/// Appends the NAME=EXPRESSION of a --defsym to \p Into.
llvm::Error parseDefinition(llvm::StringRef Text, Script &Into);

} // namespace eze::ld

#endif
