//===- HeapProfile.h - Which blocks of the heap are used --------*- C++ -*-===//

#ifndef EZE_DEBUG_HEAPPROFILE_H
#define EZE_DEBUG_HEAPPROFILE_H

#include "ABI/Fit.h"
#include <array>
#include <map>

namespace eze::debug {

/// For one core, by the classes of size that -feze-fit places.
class HeapProfile {
public:
  struct Amount {
    uint64_t Bytes = 0, MostBytes = 0, Loads = 0;
  };

  void allocated(uint32_t Address, uint32_t Size);
  void freed(uint32_t Address);
  void loaded(uint32_t Address);

  std::array<Amount, fit::SizeClasses> Classes;
  Amount Total;

private:
  /// Sizes, by address.
  std::map<uint32_t, uint32_t> Blocks;
};

} // namespace eze::debug

#endif
