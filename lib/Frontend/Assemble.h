//===- Assemble.h - GNU as's command line -----------------------*- C++ -*-===//
//
// The assembler as -Wa, and e-as present it.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_ASSEMBLE_H
#define EZE_FRONTEND_ASSEMBLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <string>

namespace eze {

/// Each returns an object. Flags are GNU as's, without -o or inputs.
llvm::Expected<std::string> assembleText(llvm::MemoryBufferRef Text,
                                         llvm::ArrayRef<std::string> Flags);
llvm::Expected<std::string> assembleFile(llvm::StringRef Path,
                                         llvm::ArrayRef<std::string> Flags);

/// The command e-as.
llvm::Error runAssembler(llvm::ArrayRef<std::string> Args);

} // namespace eze

#endif
