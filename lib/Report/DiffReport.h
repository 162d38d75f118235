//===- DiffReport.h - What grew and what shrank -----------------*- C++ -*-===//

#ifndef EZE_REPORT_DIFFREPORT_H
#define EZE_REPORT_DIFFREPORT_H

#include "Report/Sizes.h"

namespace eze::report {

/// Markdown, for a pull request. Builds has the old one, then the new.
void printDiff(llvm::ArrayRef<Sizes> Builds, llvm::raw_ostream &OS);

} // namespace eze::report

#endif
