//===- Placement.h - What -feze-fit put where -------------------*- C++ -*-===//

#ifndef EZE_REPORT_PLACEMENT_H
#define EZE_REPORT_PLACEMENT_H

#include "Report/Sizes.h"

namespace eze::report {

struct Placed {
  llvm::StringRef Name, Place, Reason;
  uint32_t Bytes = 0;
};

/// Empty unless -feze-fit has moved things out of the core.
std::vector<Placed> readPlacement(const Sizes &Input);
/// The bytes in each place, and with \p InFull every symbol and its reason.
void printPlacement(llvm::ArrayRef<Placed> All, bool InFull,
                    llvm::raw_ostream &OS);

} // namespace eze::report

#endif
