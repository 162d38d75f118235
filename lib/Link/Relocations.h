//===- Relocations.h - Relocations and veneers ------------------*- C++ -*-===//
//
// Puts addresses into code and data, and bridges branches that cannot reach.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_RELOCATIONS_H
#define EZE_LINK_RELOCATIONS_H

#include "Link/Diagnostics.h"
#include "Link/ObjectFile.h"

namespace eze::ld {

struct Program;

struct RelocationInfo {
  llvm::StringLiteral Name;
  /// The size of the place.
  unsigned Bytes;
  /// The values that fit.
  int64_t Min, Max;
};

/// Null for a type that we do not know.
const RelocationInfo *getRelocationInfo(unsigned Type);

/// Whether the addend counts from the start of the section, not from the place.
bool isRelativeToSection(unsigned Type);

/// The name of what \p Rel refers to, also by way of a section's symbol.
llvm::StringRef getTargetName(const Relocation &Rel);

/// Applies the relocations of \p Section to \p Bytes, its copy in the output.
void relocate(const Program &P, const InputSection &Section, char *Bytes,
              ErrorList &Errors);

/// Reports each symbol above 64 KB whose upper address half \p File has left
/// out, unless \p WillBeNear says that this layout misleads.
void checkShortAddresses(
    const ObjectFile &File, ErrorList &Errors,
    llvm::function_ref<bool(const Symbol &)> WillBeNear = nullptr);

/// Adds a veneer for each branch that needs and lacks one. True if there were
/// any.
bool addVeneers(Program &P);

/// The veneer by which the branch \p Rel must go; null if it needs none.
const InputSection *findVeneer(const Program &P, const InputSection &Section,
                               const Relocation &Rel);

} // namespace eze::ld

#endif
