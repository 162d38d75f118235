//===- Platform.h - The simulator or a board --------------------*- C++ -*-===//
//
// What the host libraries need of a chip, beyond the loader's Device. The board
// is one such, and the host libraries make the simulator another.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_PLATFORM_H
#define EZE_DEVICE_PLATFORM_H

#include "Device/Bus.h"
#include "Device/Device.h"
#include "Device/Error.h"
#include <memory>
#include <optional>
#include <string>

namespace eze::device {

inline constexpr const char *BoardNode = "/dev/epiphany/mesh0";
inline constexpr Region ParallellaMesh = {32, 8, 4, 4};

enum class Activity {
  Busy,
  Quiet, ///< Known not to change until the host acts.
  Faulted,
};

class Platform {
public:
  virtual ~Platform() = default;

  virtual Device &device() = 0;
  virtual void resetChip() = 0;

  /// Lets about \p Cycles pass.
  virtual Activity advance(uint64_t Cycles) = 0;
  /// Takes eze-run's options for reports, checkers and the debugger.
  virtual void instrument(const std::string & /*Options*/) {
    throw Error("instruments need the simulator");
  }
  /// Writes those reports, as closing does.
  virtual void finishReports() {}
  /// The fault, or where each core is.
  virtual std::string report() = 0;

  /// The exit code of a core that has stopped at the exit trap.
  virtual std::optional<int32_t> trapExitCode(CoreId Id) = 0;
  /// Likewise, or of one whose start-up says that it has exited.
  std::optional<int32_t> exitCode(CoreId Id, const Executable &Program);

  /// For programs that bypass device(). Only a board has mapped registers.
  virtual uint8_t *dram() = 0;
  virtual uint8_t *memory(CoreId Id) = 0;
  virtual uint8_t *registers(CoreId) { return nullptr; }
};

/// The device node that \p Name, or if that is null $EZE_DEVICE, asks for;
/// none for the simulator.
std::optional<std::string> chooseBoard(const char *Name);

std::unique_ptr<Platform> openBoard(std::unique_ptr<Bus> Link, Region Mesh);
/// Throws Error.
inline std::unique_ptr<Platform> openBoard(const std::string &Node,
                                           Region Mesh) {
  return openBoard(openNode(Node, Mesh), Mesh);
}

} // namespace eze::device

#endif
