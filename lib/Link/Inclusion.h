//===- Inclusion.h - Why each symbol is in the program ----------*- C++ -*-===//
//
// Serves eze-size --why, and tells whole-program compilation which of the
// symbols that it kept visible were needed after all.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_INCLUSION_H
#define EZE_LINK_INCLUSION_H

#include "Link/Program.h"

namespace eze::ld {

struct Inclusion {
  llvm::StringRef Name;
  /// The symbol that first refers to it, or a reason in parentheses.
  std::string Cause;
};

/// Lists the program's functions and variables in the order of their discovery
/// from the roots. What is reached only from \p Doubtful symbols is left out.
std::vector<Inclusion>
explainInclusions(const Program &P, const llvm::StringSet<> &Doubtful = {});

} // namespace eze::ld

#endif
