//===- SectionNames.h - What the names of sections mean ---------*- C++ -*-===//
//
// The conventions of our runtime, GCC and the eSDK, in one place.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_SECTIONNAMES_H
#define EZE_LINK_SECTIONNAMES_H

#include "ABI/ObjectFormat.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace eze::ld {

using namespace elf;

inline constexpr llvm::StringLiteral TinySection = ".eze.tiny";
inline constexpr llvm::StringLiteral WorkgroupTag = "@workgroup";
/// The step of start-up that takes the configuration from the eSDK's loader.
/// That writes it this far below the top of the stack.
inline constexpr llvm::StringLiteral StockLoaderStep =
    "__eze_start_stock_loader";
inline constexpr uint32_t StockRecordDepth = 44, StockRecordSize = 40;

// What -feze-fit moves out of the core, and what it adds there.
inline constexpr llvm::StringLiteral CachedSection = ".eze.cached";
inline constexpr llvm::StringLiteral ColdSection = ".eze.cold";
inline constexpr llvm::StringLiteral PrivateSection = ".eze.private";
/// Followed by the number of the core that holds it.
inline constexpr llvm::StringLiteral ShelfSection = ".eze.shelf";
inline constexpr llvm::StringLiteral SlotsSection = ".text.eze.slots";
inline constexpr llvm::StringLiteral OffsetsSection = ".rodata.eze.offsets";
inline constexpr llvm::StringLiteral ShelvesSection = ".rodata.eze.shelves";
inline constexpr llvm::StringLiteral PrivatePointersSection =
    ".rodata.eze.pointers";
/// The part of each core that its group uses as a shelf.
inline constexpr llvm::StringLiteral LentSection = ".eze.lent";
/// Whether -feze-fit wants the section in the DRAM.
bool isFittedSection(llvm::StringRef Name);

/// Whether \p Name is \p Family, or that and a suffix after a dot.
bool isInFamily(llvm::StringRef Name, llvm::StringRef Family);

/// One of the pieces of start-up code, which run into each other.
bool isStartStep(llvm::StringRef Name);
bool isConstructorTable(llvm::StringRef Name);
bool isDestructorTable(llvm::StringRef Name);
/// That of a constructor or destructor that names none.
inline constexpr unsigned LastPriority = 65535;
/// Whether the table is one of .ctors and .dtors, which list their functions in
/// the opposite order to the arrays.
bool isReversedTable(llvm::StringRef Name);
/// Sorts tables as .init_array does: by priority, after .preinit_array.
unsigned getTableRank(llvm::StringRef Name);
/// The eSDK's name for a bank's section, from either spelling: .bss.bank2 gives
/// .data_bank2.
std::optional<std::string> getBankSection(llvm::StringRef Name);
/// A name that compilers choose, as opposed to one that a programmer asks for.
bool isOrdinary(llvm::StringRef Name);
/// Code that runs without being called.
bool isEnteredUnnamed(llvm::StringRef Name);

struct Vector {
  uint32_t Address;
  /// The eSDK's names, for the output section and for its input.
  std::string Output, Input;
};
const Vector *findVector(llvm::StringRef InputName);

/// Other names under which a script may place the section, best first.
llvm::SmallVector<std::string, 2> getOtherSpellings(llvm::StringRef Name);

} // namespace eze::ld

#endif
