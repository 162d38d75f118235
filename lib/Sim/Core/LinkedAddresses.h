//===- LinkedAddresses.h - Where cached code comes from ---------*- C++ -*-===//
//
// Under -feze-fit a function runs wherever the cache manager has put it.
// Symbols, DWARF and return addresses know it by the address that it was linked
// at.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_LINKEDADDRESSES_H
#define EZE_SIM_CORE_LINKEDADDRESSES_H

#include "Device/FitTables.h"

namespace eze::sim {

class LinkedAddresses {
public:
  /// Leaves every address as it is.
  LinkedAddresses() = default;
  LinkedAddresses(const device::FitTables &Tables, const uint8_t *Memory,
                  uint32_t MemorySize);

  uint32_t operator()(uint32_t Address) const {
    return Address - Start < Size ? search(Address) : Address;
  }

private:
  uint32_t search(uint32_t Address) const;
  std::optional<uint32_t> findIn(size_t Slot, uint32_t Address) const;

  const device::FitTables *Tables = nullptr;
  const uint8_t *Memory = nullptr;
  uint32_t Start = 0, Size = 0;
  /// For each doubleword of the cache, the slot that last had its function
  /// there.
  mutable std::vector<uint16_t> Hints;
};

} // namespace eze::sim

#endif
