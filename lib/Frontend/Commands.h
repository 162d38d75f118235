//===- Commands.h - One program under many names ----------------*- C++ -*-===//
//
// eze-cc is also the eSDK's e-gcc, e-as, e-ld and others, by the name that it
// is run under.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_COMMANDS_H
#define EZE_FRONTEND_COMMANDS_H

#include "llvm/ADT/ArrayRef.h"

namespace eze {

/// Runs the command that Argv[0] names, and returns its exit status.
int runCommand(llvm::ArrayRef<const char *> Argv);

} // namespace eze

#endif
