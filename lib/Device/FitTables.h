//===- FitTables.h - What -feze-fit has put in a program --------*- C++ -*-===//

#ifndef EZE_DEVICE_FITTABLES_H
#define EZE_DEVICE_FITTABLES_H

#include "ABI/Fit.h"

namespace eze::device {

class Executable;

/// All zero for another program, and for one without symbols.
struct FitTables {
  FitTables() = default;
  explicit FitTables(const Executable &Program);

  /// What core \p Id uses in place of the linked \p Address: its own copy of a
  /// private variable, or else the same.
  uint32_t getOwnAddress(CoreId Id, uint32_t Address) const;
  /// The reverse, for any core.
  uint32_t getLinkedAddress(uint32_t Address) const;
  uint32_t copies() const { return Side * Side; }

  std::vector<fit::Block> Blocks;
  uint32_t Slots = 0, Fetch = 0, FetchSize = 0, CacheStart = 0, CacheEnd = 0;
  uint32_t Private = 0, Stride = 0, Side = 0, FarHeap = 0, FarHeapSize = 0;
  uint32_t IdleCores = 0;
};

} // namespace eze::device

#endif
