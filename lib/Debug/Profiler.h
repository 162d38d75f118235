//===- Profiler.h - Where the cycles go -------------------------*- C++ -*-===//
//
// Exact, not sampled: each cycle and stall is charged to the instruction that
// waited for it. All cores run one program, and their counts are summed.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_PROFILER_H
#define EZE_DEBUG_PROFILER_H

#include "Debug/CallTracker.h"
#include "Debug/Symbolizer.h"

namespace eze::debug {

class Profiler final : public CallTracker {
public:
  Profiler(const Machine &Watched, const Executable &Program,
           Symbolizer &Names);

  void executed(const Core &C, const Instruction &I) override;

  /// Tables by function and by source line.
  std::string tables() const;
  /// For KCachegrind and callgrind_annotate.
  std::string callgrind() const;

private:
  struct History {
    EventCounts Seen{};
    std::optional<uint32_t> LastAddress;
  };
  struct CallCost {
    uint64_t Calls = 0;
    EventCounts Inclusive{};
  };

  void returned(const Core &C, const Call &Ended, bool IsRecursive) override;
  std::string functionAt(uint32_t Address) const;
  SourceLine lineAt(uint32_t Address) const;

  Symbolizer &Names;
  std::vector<History> Histories;
  std::unordered_map<uint32_t, EventCounts> ByAddress;
  /// By the address of the call, then that of the callee.
  std::map<std::pair<uint32_t, uint32_t>, CallCost> ByCall;
};

} // namespace eze::debug

#endif
