//===- Print.h - Findings as text and as JSON -------------------*- C++ -*-===//

#ifndef EZE_CHECK_PRINT_H
#define EZE_CHECK_PRINT_H

#include "Check/Findings.h"
#include "llvm/Support/raw_ostream.h"

namespace eze::check {

void printText(const Findings &All, llvm::raw_ostream &OS);
void printJson(const Findings &All, llvm::raw_ostream &OS);

} // namespace eze::check

#endif
