//===- HtmlReport.h - Sizes as a web page -----------------------*- C++ -*-===//

#ifndef EZE_REPORT_HTMLREPORT_H
#define EZE_REPORT_HTMLREPORT_H

#include "Report/Sizes.h"

namespace eze::report {

/// One page that needs no other file and runs no script.
void printHtml(llvm::ArrayRef<Sizes> Inputs, llvm::raw_ostream &OS);

} // namespace eze::report

#endif
