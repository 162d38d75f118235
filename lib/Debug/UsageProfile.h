//===- UsageProfile.h - What a run uses, by symbol --------------*- C++ -*-===//

#ifndef EZE_DEBUG_USAGEPROFILE_H
#define EZE_DEBUG_USAGEPROFILE_H

#include "Debug/HeapProfile.h"
#include "Debug/ReuseProfile.h"
#include "Sim/Machine.h"
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace eze::debug {

/// The counts of all cores and programs are summed, by name.
class UsageProfile final : public sim::Observer {
public:
  void executed(const sim::Core &C, const sim::Instruction &I) override;
  void accessed(const sim::Core &C, const sim::Instruction &I, uint32_t Address,
                uint64_t Value) override;

  /// For -fprofile-use.
  std::string json() const;
  /// Cache misses and loads from outside the core, if there were any.
  std::string tables() const;

private:
  using Counts = std::map<std::string, uint64_t>;
  struct Run {
    std::shared_ptr<const device::Executable> Program;
    /// Each by its linked address.
    std::unordered_map<uint32_t, uint64_t> Executions, Misses, Loads,
        RemoteLoads;
    uint32_t HeapStart = 0, HeapEnd = 0;
    uint32_t HeapEvent = 0;
    HeapProfile Heap;
    ReuseProfile Reuse;
    uint64_t RemoteHeapLoads = 0;
    std::unordered_set<uint32_t> HeapLines;
    uint32_t StackBytes = 0;
  };

  Run *find(const sim::Core &C);
  static bool isHeap(const Run &Own, uint32_t Address);
  Counts
  sumByVariable(std::unordered_map<uint32_t, uint64_t> Run::*Field) const;

  std::map<std::pair<CoreId, const device::Executable *>, Run> Runs;
  Run *Latest = nullptr;
  const sim::Core *LatestCore = nullptr;
};

} // namespace eze::debug

#endif
