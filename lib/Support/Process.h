//===- Process.h - How a command ends on failure ----------------*- C++ -*-===//

#ifndef EZE_SUPPORT_PROCESS_H
#define EZE_SUPPORT_PROCESS_H

#include "llvm/ADT/StringRef.h"

namespace eze {

/// Turns the failures that would kill the process into errors. Name must last.
void prepareProcess(llvm::StringRef Name, int FailureStatus);

} // namespace eze

#endif
