//===- Search.h - Look for the smallest program -----------------*- C++ -*-===//
//
// What -feze-search does.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_WHOLEPROGRAM_SEARCH_H
#define EZE_LINK_WHOLEPROGRAM_SEARCH_H

#include "Link/WholeProgram/Plan.h"
#include "Link/WholeProgram/WholeProgram.h"

namespace eze::ld {

/// Improves on \p Start with the given effort, and reports to stderr.
llvm::Expected<Compilation> searchForSmallest(Job &Task, const Plan &Start,
                                              unsigned Effort);

} // namespace eze::ld

#endif
