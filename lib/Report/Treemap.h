//===- Treemap.h - Rectangles in proportion to sizes ------------*- C++ -*-===//

#ifndef EZE_REPORT_TREEMAP_H
#define EZE_REPORT_TREEMAP_H

#include "llvm/ADT/ArrayRef.h"
#include <cstdint>
#include <vector>

namespace eze::report {

struct Rectangle {
  double X, Y, Width, Height;
};

/// Tiles Bounds with one rectangle for each weight, as nearly square as the
/// greedy "squarified" method makes them. Weights are positive, largest first.
std::vector<Rectangle> layOutTreemap(llvm::ArrayRef<uint64_t> Weights,
                                     Rectangle Bounds);

} // namespace eze::report

#endif
