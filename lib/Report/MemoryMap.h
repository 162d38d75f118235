//===- MemoryMap.h - A program's place in a core ----------------*- C++ -*-===//

#ifndef EZE_REPORT_MEMORYMAP_H
#define EZE_REPORT_MEMORYMAP_H

#include "ABI/AddressSpace.h"
#include "Report/Sizes.h"

namespace eze::report {

struct MemoryMap {
  static constexpr unsigned NumBanks = 4;

  /// 32 KB, unless the program was linked for a larger simulated core.
  uint32_t LocalSize = ChipLocalMemory;
  /// The bytes of code, data and bss within the core, and outside it.
  uint64_t LocalBytes = 0;
  uint64_t ExternalBytes = 0;
  /// The initial sp, if a symbol gives it.
  std::optional<uint32_t> StackTop;
  /// The bytes from there down to the nearest code or data.
  uint32_t StackRoom = 0;
};

/// Input must be an executable.
MemoryMap getMemoryMap(const Sizes &Input);

} // namespace eze::report

#endif
