//===- Judge.h - The verdict on one call ------------------------*- C++ -*-===//

#ifndef EZE_CHECK_JUDGE_H
#define EZE_CHECK_JUDGE_H

#include "Check/Compare.h"

namespace eze::check {

struct Verdict {
  std::optional<Drop> Dropped;
  std::optional<Difference> Found;
  std::array<Trial, NumRoles> Trials;
  /// The cycles of all of its runs.
  uint64_t Effort = 0;
};

class Judge {
public:
  /// TrustsReference says that it comes from a compiler, and so keeps to the
  /// ABI.
  Judge(const Harness &Program, Runner &Chip, uint32_t Ulps,
        bool TrustsReference)
      : Program(Program), Chip(Chip), Ulps(Ulps),
        TrustsReference(TrustsReference) {}

  /// Limit is the cycles that the reference may take.
  Verdict judge(const Call &Input, uint64_t Limit);

  /// Makes the numbers of Input as small as they can be with the same fault.
  void reduce(Call &Input, Verdict &Failed, uint64_t Limit);
  /// The arguments, and what the reference reads of memory.
  std::vector<NamedValue> describe(const Call &Input,
                                   const Verdict &Failed) const;

private:
  std::vector<Cell> findCellsRead(const Call &Input, const Trial &Run) const;
  std::optional<Difference> findDependence(const Call &Input, Role Who,
                                           const DeadState &Other,
                                           uint64_t Limit);

  const Harness &Program;
  Runner &Chip;
  const uint32_t Ulps;
  const bool TrustsReference;
};

} // namespace eze::check

#endif
