//===- Budget.h - Limits on sizes -------------------------------*- C++ -*-===//

#ifndef EZE_REPORT_BUDGET_H
#define EZE_REPORT_BUDGET_H

#include "Report/Sizes.h"

namespace eze::report {

/// Budget has a name and a number of bytes on each line. The result holds an
/// error, with its line, for each limit that Input exceeds and each faulty
/// line.
llvm::Error checkBudget(llvm::MemoryBufferRef Budget, const Sizes &Input);

} // namespace eze::report

#endif
