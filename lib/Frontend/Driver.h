//===- Driver.h - The compiler driver ---------------------------*- C++ -*-===//
//
// The commands that compile and link.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_DRIVER_H
#define EZE_FRONTEND_DRIVER_H

#include "Frontend/CommandLine.h"

namespace eze {

/// The command eze-cc, which is also e-gcc and e-g++. They take a file
/// whose name ends in .c to be in the language DotC.
llvm::Error runDriver(llvm::ArrayRef<std::string> Args, Dialect Defaults,
                      Language DotC = Language::C);

/// The command e-ld: the linker, told where our libraries are.
llvm::Error runLinker(llvm::ArrayRef<std::string> Args);

} // namespace eze

#endif
