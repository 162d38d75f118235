//===- EpiphanySourceFiles.h - Assembly files as saved ----------*- C++ -*-===//
//
// GNU as takes directives in either case, and editors add a byte order mark.
// LLVM's parser copes with neither, so source files are cleaned as they are
// read.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYSOURCEFILES_H
#define EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYSOURCEFILES_H

#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace llvm {
class MCAsmInfo;

/// The real file system, with each file that an .include names cleaned.
class EpiphanySourceFiles : public vfs::ProxyFileSystem {
public:
  explicit EpiphanySourceFiles(const MCAsmInfo &MAI)
      : ProxyFileSystem(vfs::getRealFileSystem()), MAI(MAI) {}

  /// A copy of Source with every line and column where it was.
  std::unique_ptr<MemoryBuffer> clean(MemoryBufferRef Source);

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override;

  /// What .include and .incbin have read.
  const std::vector<std::string> &getOpenedPaths() const { return OpenedPaths; }

private:
  const MCAsmInfo &MAI;
  std::vector<std::string> IncludedNames;
  std::vector<std::string> OpenedPaths;
  vfs::InMemoryFileSystem CleanedFiles;
  unsigned NumCleaned = 0;
};

} // namespace llvm

#endif
