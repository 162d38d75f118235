//===- Profiler.h - Where the cycles go -------------------------*- C++ -*-===//
//
// Exact, not sampled: each cycle and stall is charged to the instruction that
// waited for it. The counts of all cores are summed.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_PROFILER_H
#define EZE_DEBUG_PROFILER_H

#include "Debug/CallTracker.h"
#include "Debug/Symbolizer.h"

namespace eze::debug {

class Profiler final : public CallTracker {
public:
  Profiler(const Machine &Watched, Symbolizer &Names);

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
  /// The number of a program, and below it an address.
  using Place = uint64_t;
  Place placeOf(const Core &C, uint32_t Address);
  const Executable *programAt(Place Where) const {
    return Programs[Where >> 32];
  }
  std::string functionAt(Place Where) const;
  SourceLine lineAt(Place Where) const;

  Symbolizer &Names;
  std::vector<History> Histories;
  std::vector<const Executable *> Programs;
  std::unordered_map<Place, EventCounts> ByAddress;
  /// By the address of the call, then that of the callee.
  std::map<std::pair<Place, Place>, CallCost> ByCall;
};

} // namespace eze::debug

#endif
