//===- Coverage.h - Which source lines have run -----------------*- C++ -*-===//

#ifndef EZE_DEBUG_COVERAGE_H
#define EZE_DEBUG_COVERAGE_H

#include "Debug/Symbolizer.h"
#include "Sim/Observer.h"
#include <unordered_map>

namespace eze::debug {

/// The counts of all cores and programs are summed.
class Coverage final : public Observer {
public:
  void executed(const Core &C, const Instruction &I) override;
  /// A tracefile of lcov's. Throws Error if there are no source lines.
  std::string lcov(Symbolizer &Names) const;

private:
  std::map<const Executable *, std::unordered_map<uint32_t, uint64_t>> Runs;
};

} // namespace eze::debug

#endif
