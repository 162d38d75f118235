//===- Comparison.h - Items paired across inputs ----------------*- C++ -*-===//

#ifndef EZE_REPORT_COMPARISON_H
#define EZE_REPORT_COMPARISON_H

#include "Report/Sizes.h"

namespace eze::report {

/// One function or variable, in each input that has it.
struct Row {
  struct Side {
    /// Several only for a section's unnamed bytes.
    std::vector<const MeasuredItem *> Parts;
    Count Total;
    Needs Needed;

    bool isPresent() const { return !Parts.empty(); }
  };

  std::string Name;
  bool IsCode = false;
  llvm::SmallVector<Side, 2> Sides;

  bool isInAll() const;
  /// Whether it takes more than its own bytes on some side.
  bool needsMore() const;
};

/// Pairs the items of one or two inputs by name, allowing for the underscore
/// that upstream GCC puts in front. The largest come first.
std::vector<Row> compare(llvm::ArrayRef<Sizes> Inputs);

/// One of the things that a function needs, with its bytes on each side.
struct NeedRow {
  std::string Label;
  std::array<uint64_t, 2> Bytes = {};
};
std::vector<NeedRow> listNeeds(const Row &Function);

} // namespace eze::report

#endif
