//===- InstrumentOptions.h - What to watch a run with -----------*- C++ -*-===//

#ifndef EZE_DEBUG_INSTRUMENTOPTIONS_H
#define EZE_DEBUG_INSTRUMENTOPTIONS_H

#include <string>

namespace CLI {
class App;
} // namespace CLI

namespace eze::debug {

struct InstrumentOptions {
  bool Timing = false, Stats = false, Profile = false, Trace = false,
       Races = false, OutputRaces = false, Debug = false, Dap = false;
  /// Paths; empty if not asked for.
  std::string Callgrind, Timeline, ProfileData, Coverage, Script;

  void addTo(CLI::App &App);
  // These two throw device::Error.
  /// After parsing: sees that no file has two uses. \p Program may be empty.
  void check(const std::string &Program) const;
  /// From a line of words, which may be quoted.
  static InstrumentOptions parse(const std::string &Line);
};

} // namespace eze::debug

#endif
