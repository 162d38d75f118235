//===- Instruments.h - All that watches a run -------------------*- C++ -*-===//
//
// eze-run and the host libraries share these, and their options.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_INSTRUMENTS_H
#define EZE_DEBUG_INSTRUMENTS_H

#include "Debug/AddressChecker.h"
#include "Debug/Coverage.h"
#include "Debug/InstrumentOptions.h"
#include "Debug/OutputFile.h"
#include "Debug/Profiler.h"
#include "Debug/RaceChecker.h"
#include "Debug/Timeline.h"
#include "Debug/Tracer.h"
#include "Debug/UsageProfile.h"

namespace eze::debug {

class Instruments final : public Console {
public:
  /// Must come before any program is loaded. Messages begin with \p Name.
  Instruments(Chip &Sim, std::string Name);
  Instruments(const Instruments &) = delete;
  Instruments &operator=(const Instruments &) = delete;
  ~Instruments() override { Sim.machine().setConsole(nullptr); }

  /// Once, before any core is started. Throws Error for a file that cannot be
  /// written, as report() does.
  void attach(const InstrumentOptions &Wanted);
  /// Once, after the run. Returns whether a race was found.
  bool report();
  /// Whether repeating a run would falsify a report.
  bool isCounting() const {
    return Profile || Usage || Slices || Trace || Lines || Races;
  }
  Symbolizer &names() { return Names; }

  void loaded(const Core &C) override;
  void warned(const Core &C, const std::string &Text) override;
  void exited(const Core &C, bool ByTrap) override;

private:
  bool reportRaces(const RaceChecker &Checker);

  Chip &Sim;
  std::string Name;
  InstrumentOptions Opts;
  /// Reports name programs that have since been replaced.
  std::set<std::shared_ptr<const Executable>> Programs;
  Symbolizer Names;
  std::optional<OutputFile> CallgrindFile, TimelineFile, UsageFile,
      CoverageFile;
  std::optional<UsageProfile> Usage;
  std::optional<Profiler> Profile;
  std::optional<Timeline> Slices;
  std::optional<Tracer> Trace;
  std::optional<Coverage> Lines;
  std::optional<RaceChecker> Races;
  std::optional<AddressChecker> Addresses;
};

} // namespace eze::debug

#endif
