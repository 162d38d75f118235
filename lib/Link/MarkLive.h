//===- MarkLive.h - Drop unused sections ------------------------*- C++ -*-===//
//
// Which sections are needed although nothing refers to them.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_MARKLIVE_H
#define EZE_LINK_MARKLIVE_H

#include "Link/Program.h"

namespace eze::ld {

/// Why \p Section is live in any case; empty if it must be referred to.
llvm::StringRef getReasonToKeep(const InputSection &Section);

} // namespace eze::ld

#endif
