//===- TextReport.h - Sizes for a terminal ----------------------*- C++ -*-===//

#ifndef EZE_REPORT_TEXTREPORT_H
#define EZE_REPORT_TEXTREPORT_H

#include "Report/Sizes.h"

namespace eze::report {

/// Each function and variable of one input, or of two side by side.
void printSizes(llvm::ArrayRef<Sizes> Inputs, llvm::raw_ostream &OS);

/// The code of each function, or of the one named Only, with the reason for
/// each 32-bit instruction.
llvm::Error printListing(llvm::ArrayRef<Sizes> Inputs, llvm::StringRef Only,
                         llvm::raw_ostream &OS);

/// Where the bytes of code go, over any number of inputs together.
void printSummary(llvm::ArrayRef<Sizes> Inputs, llvm::raw_ostream &OS);

/// The bytes of each source file, function and line. False if the input has no
/// debug information.
bool printSources(const Sizes &Input, bool AllLines, llvm::raw_ostream &OS);

/// How full the core is, and the worst-case stack with its chain of calls.
/// Input must be an executable.
void printMemory(const Sizes &Input, llvm::raw_ostream &OS);

} // namespace eze::report

#endif
