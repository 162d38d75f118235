//===- Queries.h - What the driver says of itself ---------------*- C++ -*-===//
//
// Answers to --help, --version, and the questions that build systems ask GCC.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_QUERIES_H
#define EZE_FRONTEND_QUERIES_H

#include "llvm/Support/raw_ostream.h"

namespace eze {

void printVersion(llvm::raw_ostream &OS);

/// Prints the answer to CommandLine::Query.
void answerQuery(llvm::StringRef Query);

/// Whether \p Flag asks a question, which is answered in place of any other
/// work.
bool isQuery(llvm::StringRef Flag);

} // namespace eze

#endif
