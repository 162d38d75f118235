//===- Linker.h - The static linker -----------------------------*- C++ -*-===//
//
// The one entry to lib/Link, shared by eze-cc and e-ld.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_LINKER_H
#define EZE_LINK_LINKER_H

#include "EpiphanyInterface.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace eze {

/// Links as told by a GNU ld command line, given without the program's name.
/// Warnings go to stderr. A failure may hold several errors, and leaves any
/// earlier output file as it was.
llvm::Error link(llvm::ArrayRef<std::string> Args);

/// What --eze-off=NAME turns off: the backend's passes, then the whole-program
/// steps.
std::vector<llvm::Epiphany::PassSwitch> getSwitches();
bool isSwitch(llvm::StringRef Name);

} // namespace eze

#endif
