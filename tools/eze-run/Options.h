//===- Options.h - eze-run's command line -----------------------*- C++ -*-===//

#ifndef EZE_TOOLS_EZE_RUN_OPTIONS_H
#define EZE_TOOLS_EZE_RUN_OPTIONS_H

#include "Debug/InstrumentOptions.h"
#include "Sim/Chip.h"
#include <vector>

namespace eze::run {

struct Options {
  /// The text for --help or --version, which is then all that is done.
  std::string Answer;
  std::string Program;
  /// The device node; empty for the simulator.
  std::string Board;
  std::vector<uint32_t> Arguments;
  sim::ChipOptions Chip;
  /// Otherwise the program's own size applies.
  std::optional<uint32_t> LocalMemory;
  uint64_t MaxCycles = sim::Chip::Forever;
  debug::InstrumentOptions Watch;
};

/// Throws device::Error.
Options parseOptions(const std::vector<std::string> &Given);

} // namespace eze::run

#endif
