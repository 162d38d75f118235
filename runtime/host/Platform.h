//===- Platform.h - The simulator or a board --------------------*- C++ -*-===//
//
// What the host libraries need of a chip, beyond the loader's Device.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_HOST_PLATFORM_H
#define EZE_HOST_PLATFORM_H

#include "Sim/Chip.h"
#include <memory>
#include <optional>
#include <string>

namespace eze::host {

inline constexpr const char *BoardNode = "/dev/epiphany/mesh0";
inline constexpr uint64_t CyclesPerMicrosecond = 600;

enum class Activity {
  Busy,
  Quiet, ///< Known not to change until the host acts.
  Faulted,
};

class Platform {
public:
  virtual ~Platform() = default;

  virtual sim::Device &device() = 0;
  /// Null for a board. The simulator runs only inside advance().
  virtual sim::Chip *simulator() { return nullptr; }
  virtual void resetChip() = 0;

  /// Lets about \p Cycles pass.
  virtual Activity advance(uint64_t Cycles) = 0;
  /// The fault, or where each core is.
  virtual std::string report() = 0;

  /// The exit code of a core that has stopped at the exit trap.
  virtual std::optional<int32_t> trapExitCode(sim::CoreId Id) = 0;

  /// For programs that bypass device(). Only a board has mapped registers.
  virtual uint8_t *dram() = 0;
  virtual uint8_t *memory(sim::CoreId Id) = 0;
  virtual uint8_t *registers(sim::CoreId) { return nullptr; }
};

/// The device node that \p Name, or if that is null $EZE_DEVICE, asks for;
/// none for the simulator.
std::optional<std::string> chooseBoard(const char *Name);

/// Both throw sim::Error.
std::unique_ptr<Platform> openSimulator(const sim::ChipOptions &Options);
std::unique_ptr<Platform> openBoard(const std::string &Node, sim::Region Mesh);

} // namespace eze::host

#endif
