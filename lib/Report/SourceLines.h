//===- SourceLines.h - From addresses to source lines -----------*- C++ -*-===//

#ifndef EZE_REPORT_SOURCELINES_H
#define EZE_REPORT_SOURCELINES_H

#include "Image/Decoder.h"
#include "Image/Image.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>
#include <optional>

namespace llvm {
class DWARFContext;
} // namespace llvm

namespace eze::report {

using namespace image;

struct SourceLine {
  std::string Path;
  unsigned Number = 0;

  /// Such as "a.c:7".
  std::string describe() const;
};

/// Path, less the working folder if it lies below that.
std::string getShortPath(llvm::StringRef Path);

/// Where an instruction comes from. The line is 0 if it serves several.
struct SourceOrigin {
  SourceLine Line;
  /// The innermost function; empty in assembly.
  std::string Function;
  bool IsInlined = false;
};

class SourceLines {
public:
  explicit SourceLines(const Image &File);
  ~SourceLines();

  std::optional<SourceLine> find(const Section &Sec, uint32_t Address) const;
  std::optional<SourceOrigin> findOrigin(const Section &Sec,
                                         uint32_t Address) const;
  /// The lines of a source file; none if it cannot be read.
  llvm::ArrayRef<llvm::StringRef> getText(llvm::StringRef Path);
  /// One of them, without its indentation.
  llvm::StringRef getText(const SourceLine &Line);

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

/// Reads the debug information of each image once.
class SourceFinder {
public:
  SourceLines &get(const Image &File) {
    return Known.try_emplace(&File, File).first->second;
  }
  /// Such as "a.c:7: x++;", to stand above I in a listing. It is empty where
  /// the instruction before had the same line.
  std::string announce(const DecodedInst &I, const Image &File);

private:
  std::map<const Image *, SourceLines> Known;
  std::string Last;
};

} // namespace eze::report

#endif
