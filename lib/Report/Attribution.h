//===- Attribution.h - The bytes that each piece of source costs -*- C++
//-*-===//

#ifndef EZE_REPORT_ATTRIBUTION_H
#define EZE_REPORT_ATTRIBUTION_H

#include "Report/Sizes.h"

namespace eze::report {

/// Each instruction counts for the innermost function that was inlined there.
/// Every list has the largest first.
struct Attribution {
  struct Share {
    /// A file's path, a function's name, or a line's text.
    std::string Name;
    std::string Path;
    unsigned Line = 0;
    uint64_t Bytes = 0;
    /// Those of the bytes that were inlined into another function.
    uint64_t Inlined = 0;
  };

  std::vector<Share> Files, Functions, Lines;
  /// The code that has no debug information.
  uint64_t Unknown = 0;

  bool empty() const { return Files.empty(); }
};

Attribution attribute(const Sizes &Input);

} // namespace eze::report

#endif
