//===- SourceLines.h - From addresses to source lines -----------*- C++ -*-===//

#ifndef EZE_REPORT_SOURCELINES_H
#define EZE_REPORT_SOURCELINES_H

#include "Image/Image.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"
#include <optional>

namespace llvm {
class DWARFContext;
} // namespace llvm

namespace eze::report {

using namespace image;

struct SourceLine {
  std::string Path;
  unsigned Number = 0;
};

class SourceLines {
public:
  explicit SourceLines(const Image &File);
  ~SourceLines();

  std::optional<SourceLine> find(const Section &Sec, uint32_t Address) const;
  /// The lines of a source file; none if it cannot be read.
  llvm::ArrayRef<llvm::StringRef> getText(llvm::StringRef Path);

private:
  struct SourceFile {
    std::unique_ptr<llvm::MemoryBuffer> Buffer;
    llvm::SmallVector<llvm::StringRef, 0> Lines;
  };

  const Image &File;
  llvm::StringMap<std::unique_ptr<llvm::MemoryBuffer>> DebugSections;
  std::unique_ptr<llvm::DWARFContext> Dwarf;
  llvm::StringMap<SourceFile> Sources;
};

} // namespace eze::report

#endif
