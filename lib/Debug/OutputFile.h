//===- OutputFile.h - A file that appears whole or not at all ---*- C++ -*-===//

#ifndef EZE_DEBUG_OUTPUTFILE_H
#define EZE_DEBUG_OUTPUTFILE_H

#include <filesystem>

namespace eze::debug {

/// Both members throw device::Error.
class OutputFile {
public:
  /// Checks the place, so that a long run is not wasted. "-" is the standard
  /// output.
  explicit OutputFile(const std::string &Path);
  void write(const std::string &Contents) const;

private:
  [[noreturn]] void fail(const std::error_code &Cause) const;

  std::string Name;
  bool IsStandardOutput = false;
  std::filesystem::path Target;
  /// The same as Target for a device or a pipe, which cannot be replaced.
  std::filesystem::path Temporary;
};

} // namespace eze::debug

#endif
