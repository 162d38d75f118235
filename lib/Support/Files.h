//===- Files.h - Output files and installed files ---------------*- C++ -*-===//
//
// Where the toolchain's own files are, and how its commands read and write.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SUPPORT_FILES_H
#define EZE_SUPPORT_FILES_H

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace eze {

/// The path of Name in the sysroot, which is found from the running program.
std::string getSysrootPath(const llvm::Twine &Name = "");

inline std::string getHelperLibraryPath() {
  return getSysrootPath("lib/libbuiltins.a");
}

/// The path of one of LLVM's commands.
std::string getLLVMToolPath(llvm::StringRef Name);

/// Reads a file or a pipe, but no device, which may never end.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readFile(llvm::StringRef Path);

/// Replaces the file at Path all at once; "-" is standard output.
llvm::Error writeOutput(llvm::StringRef Path, llvm::StringRef Contents);

/// Fails if writing Output would destroy Input.
llvm::Error checkNotOverwritten(llvm::StringRef Input, llvm::StringRef Output);

/// A folder of intermediate files, which go when it does.
class ScratchFolder {
public:
  ScratchFolder() = default;
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;
  ~ScratchFolder();

  /// Writes a file with exactly this Name, and returns its path.
  llvm::Expected<std::string> add(llvm::StringRef Name,
                                  llvm::StringRef Contents);

private:
  llvm::SmallString<128> Root;
  unsigned Count = 0;
};

} // namespace eze

#endif
