//===- Options.h - eze-run's command line -----------------------*- C++ -*-===//

#ifndef EZE_TOOLS_EZE_RUN_OPTIONS_H
#define EZE_TOOLS_EZE_RUN_OPTIONS_H

#include "Sim/Chip.h"
#include <vector>

namespace eze::run {

struct Options {
  enum { Run, ShowHelp, ShowVersion } Action = Run;
  std::string Program;
  std::vector<uint32_t> Arguments;
  sim::ChipOptions Chip;
  /// Otherwise the program's own size applies.
  bool LocalMemoryGiven = false;
  uint64_t MaxCycles = sim::Chip::Forever;
  bool Stats = false, Profile = false, Trace = false, Debug = false;
  /// Paths; empty if not asked for.
  std::string Callgrind, Timeline, Script;
};

extern const char *const Usage;

/// Throws sim::Error.
Options parseOptions(int argc, char **argv);

} // namespace eze::run

#endif
