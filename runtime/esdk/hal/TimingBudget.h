//===- TimingBudget.h - When e-hal uses the cycle model ---------*- C++ -*-===//
//
// Short programs often check their timers, which needs the model. Long ones
// would take ten times longer with it. So it runs for a few seconds after each
// load, unless $EZE_TIMING is 1 (always) or 0 (never).
//
//===----------------------------------------------------------------------===//

#ifndef EZE_HAL_TIMINGBUDGET_H
#define EZE_HAL_TIMINGBUDGET_H

#include "Sim/Chip.h"
#include <chrono>
#include <functional>

namespace eze::hal {

class TimingBudget {
public:
  void renew(sim::Chip &Chip);
  /// Calls \p Run, and turns the model off if that has used up the budget.
  void charge(sim::Chip &Chip, const std::function<void()> &Run);

private:
  /// Empty unless the model is on for a limited time.
  std::optional<std::chrono::nanoseconds> Left;
};

} // namespace eze::hal

#endif
