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

    bool isPresent() const { return !Parts.empty(); }
  };

  std::string Name;
  bool IsCode = false;
  llvm::SmallVector<Side, 2> Sides;

  bool isInAll() const;
};

/// Pairs the items of one or two inputs by name, allowing for the underscore
/// that upstream GCC puts in front. The largest come first.
std::vector<Row> compare(llvm::ArrayRef<Sizes> Inputs);

} // namespace eze::report

#endif
