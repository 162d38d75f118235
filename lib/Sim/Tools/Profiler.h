//===- Profiler.h - Where the cycles go -------------------------*- C++ -*-===//
//
// Exact, not sampled: each cycle and stall is charged to the instruction that
// waited for it. All cores run one program, and their counts are summed.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_TOOLS_PROFILER_H
#define EZE_SIM_TOOLS_PROFILER_H

#include "Sim/Events.h"
#include "Sim/Observer.h"
#include "Sim/Symbolizer.h"
#include <unordered_map>

namespace eze::sim {

class Machine;

class Profiler final : public Observer {
public:
  Profiler(const Machine &Watched, const Executable &Program,
           Symbolizer &Names);

  void executed(const Core &C, const Instruction &I) override;
  void entered(const Core &C, const Frame &F) override;
  void left(const Core &C, const Frame &F) override;
  /// Ends the calls that have not returned. Call it once, after the run.
  void finish();

  /// Tables by function and by source line.
  std::string tables() const;
  /// For KCachegrind and callgrind_annotate.
  std::string callgrind() const;

private:
  struct History {
    EventCounts Seen{};
    std::optional<uint32_t> LastAddress;
    /// The counters at the entry to each open call.
    std::vector<EventCounts> Entries;
  };
  struct CallCost {
    uint64_t Calls = 0;
    EventCounts Inclusive{};
  };

  History &historyOf(const Core &C);
  std::string functionAt(uint32_t Address) const;
  SourceLine lineAt(uint32_t Address) const;

  const Machine &Watched;
  const Executable &Program;
  Symbolizer &Names;
  std::vector<History> Histories;
  std::unordered_map<uint32_t, EventCounts> ByAddress;
  /// By the address of the call, then that of the callee.
  std::map<std::pair<uint32_t, uint32_t>, CallCost> Calls;
};

} // namespace eze::sim

#endif
