//===- JsonReport.h - Sizes for programs ------------------------*- C++ -*-===//

#ifndef EZE_REPORT_JSONREPORT_H
#define EZE_REPORT_JSONREPORT_H

#include "Report/Sizes.h"

namespace eze::report {

/// Writes the document that docs/size-reports.md describes.
void printJson(llvm::ArrayRef<Sizes> Inputs, llvm::raw_ostream &OS);

} // namespace eze::report

#endif
