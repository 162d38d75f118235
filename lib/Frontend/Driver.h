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

/// Applies the values of -mllvm, for the rest of the process.
llvm::Error setLLVMFlags(llvm::ArrayRef<std::string> Flags);

/// The linker's command line for Inputs, with start-up and the libraries.
Arguments getLinkerArguments(const CommandLine &Line,
                             llvm::ArrayRef<std::string> Inputs);

} // namespace eze

#endif
