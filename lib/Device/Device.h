//===- Device.h - A chip as its host sees it --------------------*- C++ -*-===//
//
// All that the loader needs of a chip. The simulator implements it, and so can
// a mapping of a board.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_DEVICE_H
#define EZE_DEVICE_DEVICE_H

#include "ABI/AddressSpace.h"
#include "Device/Bytes.h"
#include <cstddef>
#include <memory>

namespace eze::device {

class Executable;

/// The Parallella's clock.
inline constexpr uint64_t CyclesPerMicrosecond = 600;
/// The bit of CONFIG that stops the clock of an idle core.
inline constexpr uint32_t ClockGating = 1U << 22;

class Device {
public:
  virtual ~Device() = default;

  virtual Region mesh() const = 0;
  /// Bytes of memory in each core.
  virtual uint32_t localMemory() const = 0;

  /// Access by global address: a range within one core's memory or the DRAM,
  /// or whole aligned registers. Anything else throws Error.
  virtual void read(uint32_t Address, void *Data, size_t Size) = 0;
  virtual void write(uint32_t Address, const void *Data, size_t Size) = 0;

  /// Leaves the core idle, with its DMA stopped and its registers zero.
  virtual void resetCore(CoreId Id) = 0;
  virtual void resetCores(Region Cores) {
    for (unsigned Index = 0; Index < Cores.size(); ++Index)
      resetCore(Cores.at(Index));
  }

  /// The loader says what it has put on a core.
  virtual void noteLoaded(CoreId, const std::shared_ptr<const Executable> &) {}

  uint32_t readWord(uint32_t Address) {
    uint32_t Value = 0;
    read(Address, &Value, sizeof(Value));
    return Value;
  }
  void writeWord(uint32_t Address, uint32_t Value) {
    write(Address, &Value, sizeof(Value));
  }
};

} // namespace eze::device

#endif
