//===- Simulator.h - The simulator as a platform ----------------*- C++ -*-===//

#ifndef EZE_HOST_SIMULATOR_H
#define EZE_HOST_SIMULATOR_H

#include "Device/Platform.h"
#include "Sim/Chip.h"

namespace eze::host {

using namespace device;

/// It runs only inside Platform::advance(). Throws Error.
std::unique_ptr<Platform> openSimulator(const sim::ChipOptions &Options);

/// Null for a board.
sim::Chip *getSimulator(Platform &Either);

} // namespace eze::host

#endif
