//===- Placement.h - Match sections against the script ----------*- C++ -*-===//
//
// Whole-program compilation asks where a section would go, so that each
// function and variable stays where the script would have put it.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_PLACEMENT_H
#define EZE_LINK_PLACEMENT_H

#include "Link/Program.h"

namespace eze::ld {

struct Destination {
  /// Null if the script has no rule for the section.
  OutputSection *Output = nullptr;
  unsigned Item = 0;
  bool Keep = false;
};

/// The first rule of the script that takes such a section from \p Origin.
Destination findDestination(const Program &P, const Input &Origin,
                            llvm::StringRef Name, uint32_t Flags);

} // namespace eze::ld

#endif
