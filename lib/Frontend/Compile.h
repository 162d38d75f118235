//===- Compile.h - One source to one output ---------------------*- C++ -*-===//
//
// The entry to the compiler and assembler for other parts of eze.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_COMPILE_H
#define EZE_FRONTEND_COMPILE_H

#include "Frontend/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

namespace eze {

/// Takes Source as far as Goal and returns the result. Output only gives side
/// files, such as -MD's, their names. Diagnostics go to stderr, and a failure
/// is a ReportedError when they have said all that there is to say.
llvm::Expected<std::string> compile(const Input &Source, Stage Goal,
                                    llvm::StringRef Output,
                                    const CompileOptions &Options);

/// Does what `eze-cc Flags -c Path` does, but leaves the object in memory.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
compileToObject(llvm::StringRef Path, llvm::ArrayRef<std::string> Flags);

/// A failure whose causes are on stderr already.
class ReportedError : public llvm::ErrorInfo<ReportedError, llvm::StringError> {
public:
  static char ID;
  explicit ReportedError(llvm::StringRef Path)
      : ErrorInfo("cannot compile '" + Path + "'",
                  llvm::inconvertibleErrorCode()) {}
};

} // namespace eze

#endif
