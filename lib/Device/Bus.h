//===- Bus.h - Single accesses to a board -----------------------*- C++ -*-===//
//
// The order and the width of accesses matter to the chip, so tests put a fake
// in the device node's place.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_BUS_H
#define EZE_DEVICE_BUS_H

#include "ABI/AddressSpace.h"
#include <memory>
#include <string>

namespace eze::device {

class Bus {
public:
  virtual ~Bus() = default;

  /// One aligned access of 1, 2 or 4 bytes, at a global address that exists.
  virtual uint32_t load(uint32_t Address, unsigned Size) = 0;
  virtual void store(uint32_t Address, unsigned Size, uint32_t Value) = 0;
  /// Where the process sees that address.
  virtual uint8_t *pointer(uint32_t Address) = 0;

  virtual void resetChip() = 0;
  virtual void wait(uint64_t Cycles) = 0;
};

/// The driver's device node, or a sparse file in its place. Throws Error.
std::unique_ptr<Bus> openNode(const std::string &Path, Region Mesh);

} // namespace eze::device

#endif
