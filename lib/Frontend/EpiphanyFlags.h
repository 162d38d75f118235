//===- EpiphanyFlags.h - Flags unknown to Clang -----------------*- C++ -*-===//
//
// Our own flags, and those of GCC's that Clang's driver would refuse or
// misread.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_EPIPHANYFLAGS_H
#define EZE_FRONTEND_EPIPHANYFLAGS_H

#include "Frontend/CommandLine.h"

namespace eze {

/// Applies Flag to Line, and returns false if it is none of these flags.
llvm::Expected<bool> applyEpiphanyFlag(const std::string &Flag,
                                       CommandLine &Line);

void printDriverHelp();

} // namespace eze

#endif
