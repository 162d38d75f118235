//===- PollWatcher.h - Finds loops that only wait ---------------*- C++ -*-===//
//
// Under the cycle model, a core that polls would cost as much as one that
// works. But a lap of a loop that changes nothing will repeat, at the same
// cost, until something comes from outside. So the core can be parked, and its
// counters later advanced by whole laps. A loop that waits for a timer to reach
// zero is one too, as long as all it does with the count is to compare it with
// zero.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_TIMING_POLLWATCHER_H
#define EZE_SIM_TIMING_POLLWATCHER_H

#include "Sim/Core/Instruction.h"
#include "Sim/Timing/Events.h"
#include <algorithm>
#include <optional>

namespace eze::sim {

class PollWatcher {
public:
  using Registers = std::array<uint32_t, 64>;

  /// For whatever changes memory, or involves anything outside the core.
  void disturb() {
    Watching = Parked = false;
    Patience = std::max(Patience, SettlingLaps);
  }

  void executed(const Instruction &I, const Registers &R) {
    if (Watching)
      classify(I, R);
  }
  /// After a backward branch, at the address \p Branch, is taken.
  void endLap(uint32_t Branch, const Registers &R, uint32_t Status,
              const EventCounts &Counts);

  bool isParked() const { return Parked; }
  uint64_t lapCycles() const { return Lap[event::Clock]; }
  /// Ends the parking, and adds the laps that fit before \p Cycle.
  void skipTo(uint64_t Cycle, EventCounts &Counts);

private:
  void classify(const Instruction &I, const Registers &R);
  bool isSameAsAnchor(const Registers &R) const;

  /// The first laps after a disturbance may not be typical ones.
  static constexpr unsigned SettlingLaps = 2;

  bool Watching = false, Parked = false;
  /// Backward branches to go before the anchor moves.
  unsigned Patience = 0;

  // The anchor: the state that a lap must come back to.
  uint32_t AnchorBranch = 0, AnchorStatus = 0;
  Registers AnchorRegisters{};
  /// The counters at the anchor; once parked, what one lap adds.
  EventCounts Lap{};

  // Since the anchor.
  std::optional<uint32_t> TimerValue;
  bool OnlyTestsForZero = true;
};

} // namespace eze::sim

#endif
