//===- Output.h - What a link writes ----------------------------*- C++ -*-===//
//
// Each of these gives the bytes of a file, so that nothing is written until
// everything has succeeded.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_OUTPUT_H
#define EZE_LINK_OUTPUT_H

#include "Link/Program.h"

namespace eze::ld {

enum class KeptSymbols { None, Global, All };
/// Needs a program that has passed checkProgram().
llvm::Expected<std::string> writeExecutable(const Program &P, KeptSymbols Kept);

/// Needs a program whose symbols are resolved, and nothing more.
llvm::Expected<std::string> writeRelocatable(const Program &P);

std::string writeMapFile(const Program &P);
std::string writeMemoryUsage(const Program &P);
/// These two are about the objects, and so need a link of their native code.
std::string writeTraces(const Program &P);
std::string writeCrossReferences(const Program &P);

} // namespace eze::ld

#endif
