//===- Run.h - Clang as a library -------------------------------*- C++ -*-===//
//
// The one entry to this folder, which holds everything that depends on Clang's
// internals or works around its not knowing the Epiphany.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_CLANG_RUN_H
#define EZE_FRONTEND_CLANG_RUN_H

#include "Frontend/CommandLine.h"

namespace eze {

/// As compile(), for all but assembly.
llvm::Expected<std::string> runClang(const Input &Source, Stage Goal,
                                     llvm::StringRef Output,
                                     const CompileOptions &Options);

} // namespace eze

#endif
