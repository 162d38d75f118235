//===- Timer.h - A core's down-counter --------------------------*- C++ -*-===//
//
// A timer is brought up to date only when it is looked at or may have expired,
// so a running one costs nothing.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_TIMER_H
#define EZE_SIM_CORE_TIMER_H

#include "Sim/Timing/Events.h"
#include <algorithm>

namespace eze::sim {

class Timer {
public:
  /// Counts the events since the last call. True if that brought it to zero.
  bool update(const EventCounts &Counts) {
    uint64_t Passed = Counts[Event] - Seen;
    Seen = Counts[Event];
    if (Value == 0)
      return false;
    Value -= std::min<uint64_t>(Passed, Value);
    return Value == 0;
  }

  // The rest expect an updated timer.
  uint32_t value() const { return Value; }
  void setValue(uint32_t NewValue) { Value = NewValue; }
  void select(unsigned NewEvent, const EventCounts &Counts) {
    Event = NewEvent;
    Seen = Counts[Event];
  }

  bool isCounting() const { return Event != event::Off && Value != 0; }
  /// Whether it counts something that only stepping keeps track of.
  bool needsStepping() const { return isCounting() && Event > event::Idle; }

  /// The cycle at which the mere passing of time brings it to zero.
  uint64_t expiry(const EventCounts &Counts, bool CoreIsIdle) const {
    bool Ticks = Event == event::Clock || (Event == event::Idle && CoreIsIdle);
    if (!Ticks || Value == 0)
      return Never;
    return Counts[event::Clock] - (Counts[Event] - Seen) + Value;
  }

private:
  uint32_t Value = 0;
  unsigned Event = event::Off;
  uint64_t Seen = 0;
};

} // namespace eze::sim

#endif
