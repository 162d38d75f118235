//===- Linker.h - The static linker -----------------------------*- C++ -*-===//
//
// The one entry to lib/Link, shared by eze-cc and e-ld.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_LINKER_H
#define EZE_LINK_LINKER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace eze {

/// Links as told by a GNU ld command line, given without the program's name.
/// Warnings go to stderr. A failure may hold several errors, and leaves any
/// earlier output file as it was.
llvm::Error link(llvm::ArrayRef<std::string> Args);

struct LinkSwitch {
  llvm::StringLiteral Name;
  llvm::StringLiteral Description;
};

/// The whole-program steps that --eze-off=NAME turns off. It also takes the
/// names of the backend's passes.
llvm::ArrayRef<LinkSwitch> getLinkSwitches();

} // namespace eze

#endif
